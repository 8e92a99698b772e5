from collections.abc import Callable, Sequence
from typing import Annotated, Any

from django.db import transaction

from campaign.core.accounts.models import User
from campaign.core.campaigns.models import Campaign, Game, Opening, Role, Seat
from campaign.core.journal.actions import action, check_request_key
from campaign.core.journal.arguments import Ask, Omittable, Version
from campaign.core.journal.unit_of_work import UnitOfWork, check_fields
from campaign.core.players.projection import refresh_digests
from campaign.core.refusals import KeyReused
from campaign.core.rows import names
from campaign.core.rows.keys import new_key


@transaction.atomic
def create_campaign(user: User, *, name: str, games: Sequence[Game] = tuple(Game)) -> Seat:
    """Create a campaign, and return its GM's seat."""
    campaign = Campaign(serial=1)
    _describe(campaign, name, games)
    campaign.save(force_insert=True)
    seat = Seat.objects.create(
        id=campaign.id_of(new_key()),
        campaign=campaign,
        serial=campaign.serial,
        user=user,
        name=user.username,
        role=Role.GM,
        is_owner=True,
    )
    refresh_digests(campaign, [])
    return seat


def open_campaign(
    user: User,
    request_key: str,
    *,
    name: str,
    games: Annotated[Sequence[Game], Ask(most=100)] = tuple(Game),
) -> Campaign:
    return open_once(
        user,
        request_key,
        {"name": name, "games": list(games)},
        lambda: create_campaign(user, name=name, games=games).campaign,
    )


@transaction.atomic
def open_once(
    user: User, request_key: str, inputs: dict[str, Any], build: Callable[[], Campaign]
) -> Campaign:
    """Build a campaign, unless this request has built one already."""
    check_request_key(request_key)
    if not request_key:
        return build()
    user.lock()
    if earlier := Opening.objects.filter(user=user, request_key=request_key).first():
        if earlier.inputs != inputs:
            raise KeyReused()
        return earlier.campaign
    campaign = build()
    Opening.objects.create(campaign=campaign, user=user, request_key=request_key, inputs=inputs)
    return campaign


@action("campaign.edit", "Campaign settings", undoable=False)
def edit_campaign(
    work: UnitOfWork,
    *,
    name: Omittable[str] = None,
    games: Annotated[Omittable[Sequence[Game]], Ask(most=100)] = None,
    version: Version = None,
) -> None:
    """Rename the campaign, or choose its games. A game that is turned off keeps all its rows."""
    campaign = work.campaign
    work.expect(campaign, version)
    old_name, old_games = campaign.name, campaign.games
    _describe(campaign, old_name if name is None else name, old_games if games is None else games)
    if campaign.name != old_name:
        work.explain(f"Name: {old_name} → {campaign.name}")
    for game in Game:
        if campaign.plays(game) != (game in old_games):
            work.explain(f"Turned {'on' if campaign.plays(game) else 'off'} {game.label}")
    campaign.version += 1
    campaign.save(update_fields=["name", "games", "version"])
    work.say("Saved the campaign's settings")


def _describe(campaign: Campaign, name: str, games: Sequence[str]) -> None:
    campaign.name, campaign.games = names.tidy(name), [game for game in Game if game in games]
    check_fields(campaign, exclude=set())
