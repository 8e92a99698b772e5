from typing import Annotated

from django.db import transaction

from campaign.core.accounts.models import Token, User
from campaign.core.campaigns.seating import seats_of
from campaign.core.journal.arguments import Ask, Key
from campaign.core.journal.unit_of_work import check_fields
from campaign.core.refusals import Invalid, KeyReused, NotFound
from campaign.core.rows import names

MOST_TOKENS = 100


@transaction.atomic
def create_token(
    user: User,
    seed: str = "",
    *,
    name: str,
    campaign: Annotated[Key | None, Ask(help="Limits the token to this campaign.")] = None,
    read_only: bool = False,
) -> tuple[Token, str]:
    """Return a new token and its secret. Names are unique, so a double tap cannot make two.

    `seed` is a secret that the server does not keep. A repeat with it gets the same token.
    """
    user.lock()
    token = Token(user=user, name=names.tidy(name), campaign_id=campaign, read_only=read_only)
    for earlier in user.tokens.all() if seed else []:
        if Token.digest_of(secret := earlier.secret_from(seed)) == earlier.digest:
            if _asked(earlier) != _asked(token):
                raise KeyReused()
            return earlier, secret
    secret = token.mint(seed)
    check_fields(token, exclude={"user", "campaign"})
    if campaign and not seats_of(user).filter(campaign=campaign).exists():
        raise Invalid("You are not a member of that campaign.", "campaign")
    held = user.tokens.values_list("name", flat=True)
    if names.fold(name) in map(names.fold, held):
        raise Invalid(f"You already have a token called “{token}”.", "name")
    if len(held) >= MOST_TOKENS:
        raise Invalid(f"An account holds at most {MOST_TOKENS} tokens. Revoke one first.")
    token.save(force_insert=True)
    return token, secret


def revoke_token(user: User, key: str) -> None:
    revoked, _ = user.tokens.filter(id=key).delete()
    if not revoked:
        raise NotFound()


def _asked(token: Token) -> tuple[str, str | None, bool]:
    return token.name, token.campaign_id, token.read_only
