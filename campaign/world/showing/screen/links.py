"""Making, finding and revoking the links that open the table screen."""

import secrets
from typing import Annotated

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.urls import reverse

from campaign.core import pushing
from campaign.core.accounts.models import Token
from campaign.core.campaigns.models import UNDELETED, Campaign, Role, Seat
from campaign.core.journal.actions import lock
from campaign.core.journal.arguments import Ask, Name
from campaign.core.journal.unit_of_work import check_fields
from campaign.core.refusals import Invalid, NotFound
from campaign.core.rows import names
from campaign.world.showing.models import ScreenLink

MOST_LINKS = 20


def working_links() -> QuerySet[ScreenLink]:
    links = ScreenLink.objects.select_related("campaign").filter(UNDELETED)
    return links.filter(maker__seats__campaign=F("campaign"), maker__seats__role=Role.GM)


def links_of(campaign: Campaign) -> QuerySet[ScreenLink]:
    return working_links().filter(campaign=campaign).order_by("created_at")


def link_with(secret: str) -> ScreenLink:
    link = working_links().filter(digest=Token.digest_of(secret)).first()
    if link is None:
        raise NotFound()
    return link


def address_of(request: HttpRequest, secret: str) -> str:
    return request.build_absolute_uri(settings.PUBLIC_URL + reverse("screen", args=[secret]))


@transaction.atomic
def create_link(
    seat: Seat, *, name: Annotated[Name, Ask(help="Where it is used, such as the TV.")]
) -> tuple[ScreenLink, str]:
    """Return a new link and its secret. Names are unique, so a double tap cannot make two."""
    campaign, secret = lock(seat.campaign_id), secrets.token_hex(20)
    link = ScreenLink(
        campaign=campaign, maker=seat.user, name=names.tidy(name), digest=Token.digest_of(secret)
    )
    check_fields(link, exclude={"campaign", "maker"})
    held = links_of(campaign).values_list("name", flat=True)
    if names.fold(name) in map(names.fold, held):
        raise Invalid(f"There is already a link called “{link}”.", "name")
    if len(held) >= MOST_LINKS:
        raise Invalid(f"A campaign has at most {MOST_LINKS} links. Revoke one first.")
    link.save(force_insert=True)
    return link, secret


@transaction.atomic
def revoke_link(campaign: Campaign, key: str) -> None:
    revoked, _ = ScreenLink.objects.filter(campaign=campaign, id=key).delete()
    if not revoked:
        raise NotFound()
    pushing.notify(campaign.id)
