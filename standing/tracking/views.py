from collections.abc import Collection, Iterable, Sequence
from typing import Any

from django.urls import path

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.characters.models import Character
from campaign.core.characters.queries import the_party
from campaign.core.rows.prepared import Columns, prepared
from campaign.web.access import SeatRequest
from campaign.web.actions import tap_view
from campaign.web.plugs import panel
from campaign.world.cast.models import CastMember
from standing.records.grid import MARKS, Mark
from standing.records.queries import Cell, Pair
from standing.tracking import reading, services
from standing.tracking.models import Knowledge, Tracking

_MARKS = {
    Knowledge.TIER.value: Mark("knows-tier", "The player sees the tier"),
    Knowledge.SCORE.value: Mark("knows-score", "The player sees the tier and score"),
}


@panel(CastMember, "gm/standing/tracking/levels.html", Game.CODEX, order=11)
def of_holder(request: SeatRequest, member: CastMember) -> dict[str, Any] | None:
    characters = the_party(request.campaign)
    known_as = member if member.secret_membership else member.affiliation or member
    return _levels(known_as, characters) if characters else None


@panel(Cell, "gm/standing/tracking/levels.html", Game.CODEX, order=10)
def of_record(request: SeatRequest, cell: Cell) -> dict[str, Any]:
    return _levels(cell.holder, [cell.character])


def _levels(holder: CastMember, characters: Sequence[Character]) -> dict[str, Any]:
    tracked = {row.character_id: row for row in Tracking.objects.filter(target=holder)}
    lines = [(character, tracked.get(character.id)) for character in characters]
    return {"holder": holder, "lines": lines, "levels": Knowledge.choices}


@prepared
def _marked(characters: Collection[str], holders: Collection[str]) -> Columns:
    rows = Tracking.objects.filter(character__in=characters, target__in=holders, level__in=_MARKS)
    return rows.values_list("character", "target", "level")


@MARKS.add
def what_is_known(campaign: Campaign, shown: Sequence[Cell]) -> Iterable[tuple[Pair, Mark]]:
    levels = _marked({cell.character.id for cell in shown}, {cell.holder.id for cell in shown})
    return (((character, target), _MARKS[level]) for character, target, level in levels)


player_urls = reading.player_urls
gm_urls = [
    path("tracking/<key:target>/", tap_view(services.set_tracking), name="track"),
    *reading.gm_urls,
]
