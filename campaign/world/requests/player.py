from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import TypedDict

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.players.sections import Change, Tab, character_section
from campaign.core.rows.prepared import prepared
from campaign.world.requests.kinds import title_of
from campaign.world.requests.models import PlayerRequest, RequestStatus

ANSWERS_SHOWN = 5


class OwnRequest(TypedDict):
    id: str
    # Blank for free text.
    title: str
    text: str
    status: RequestStatus
    reply: str
    at: datetime


def own_request(row: PlayerRequest) -> OwnRequest:
    return OwnRequest(
        id=row.key,
        title=title_of(row),
        text=row.text,
        status=RequestStatus(row.status),
        reply=row.reply,
        at=row.at,
    )


@prepared
def _latest(
    campaign: Campaign, everybody: Sequence[str], *characters: str
) -> QuerySet[PlayerRequest]:
    rows = PlayerRequest.objects.order_by("-serial")
    waiting = rows.filter(campaign=campaign, status=RequestStatus.OPEN, character__in=everybody)
    answered = rows.exclude(status=RequestStatus.OPEN)
    theirs = (answered.filter(character=each)[:ANSWERS_SHOWN] for each in characters)
    return waiting.order_by().union(*theirs, all=True)


def _in_words(old: list[OwnRequest], new: list[OwnRequest]) -> Iterator[Change]:
    if old != new:
        yield Change("Their list of requests changes", echo=True)


@character_section(
    "requests",
    "player/world/requests/requests.html",
    watches=(PlayerRequest,),
    tab=Tab.ME,
    in_words=_in_words,
    order=95,
)
def requests(campaign: Campaign, characters: Sequence[str]) -> dict[str, list[OwnRequest]]:
    """Those that wait, and then the latest answers."""
    found: dict[str, list[OwnRequest]] = {character: [] for character in characters}
    rows = _latest(campaign, characters, *characters)
    for row in sorted(rows, key=lambda r: (not r.is_open, -r.serial)):
        found[row.character_id].append(own_request(row))
    return found
