from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import QuerySet
from django.urls import path

from campaign.core.campaigns.lookups import row_in, rows_for
from campaign.core.campaigns.models import Campaign, Game
from campaign.core.characters.models import Character
from campaign.core.characters.queries import the_party
from campaign.core.rows.keys import key_of
from campaign.web.access import Context, SeatRequest, at, gm_shows
from campaign.web.actions import tap_view
from campaign.web.paging import page_of
from campaign.web.plugs import LooseEnd, finds_loose_ends, panel
from campaign.world.cast.models import CastMember
from rules.standing.praise import State, whose
from standing.praise import services
from standing.praise.display import shown_states
from standing.praise.models import Telling, Told
from standing.praise.queries import States, outdated_tellings
from standing.records.grid import MARKS, Mark
from standing.records.queries import Cell, Pair

# How many holders a character's page shows, and how many loose ends the Table does.
GLANCE = 6
MOST_LOOSE_ENDS = 3

_MARKS = {state: Mark(state.value, state.label) for state in State}


@MARKS.add
def states_held(campaign: Campaign, shown: Sequence[Cell]) -> Iterable[tuple[Pair, Mark]]:
    characters, holders = {c.character.id for c in shown}, {c.holder.id for c in shown}
    on = States(campaign, characters, holders).on
    return ((c.pair, _MARKS[kind]) for c in shown for kind in State if (*c.pair, kind) in on)


@panel(Cell, "gm/standing/praise/of_record.html", Game.CODEX, order=20)
def of_record(request: SeatRequest, cell: Cell) -> dict[str, Any] | None:
    shown = _between(request.campaign, cell.character, cell.holder)
    return shown if shown["states"] else None


@panel(CastMember, "gm/standing/praise/of_holder.html", Game.CODEX, order=12)
def of_holder(request: SeatRequest, member: CastMember) -> dict[str, Any] | None:
    characters = the_party(request.campaign)
    guild = None if member.dead else member.affiliation
    holders = [member, guild] if guild else [member]
    states = States(request.campaign, [c.id for c in characters], [h.id for h in holders])
    shown = [
        each
        for each in shown_states(states, characters, holders)
        if each.on or each.holder == member
    ]
    return {"states": shown, "member": member} if shown else None


@panel(Character, "gm/standing/praise/of_character.html", Game.CODEX, order=70)
def of_character(request: SeatRequest, character: Character) -> dict[str, Any] | None:
    states, holders = _around(request.campaign, character)
    first = list(holders[:GLANCE])
    counts = [(kind, n) for kind in State if (n := sum(key[2] == kind for key in states.on))]
    shown = {
        "states": shown_states(states, [character], first),
        "character": character,
        "counts": counts,
    }
    return shown if first else None


@gm_shows("gm/standing/praise/index.html", Game.CODEX)
def index(request: SeatRequest, character: str) -> Context:
    who = row_in(request.campaign, Character, character)
    states, holders = _around(request.campaign, who)
    page = page_of(request, holders)
    return {"character": who, "page": page, "states": shown_states(states, [who], page.rows)}


@gm_shows("gm/standing/praise/show.html", Game.CODEX)
def show(request: SeatRequest, character: str, holder: str) -> Context:
    who = row_in(request.campaign, Character, character)
    whom = row_in(request.campaign, CastMember, holder)
    return _between(request.campaign, who, whom)


@finds_loose_ends(Game.CODEX)
def still_believed(campaign: Campaign) -> Iterable[LooseEnd]:
    for row in outdated_tellings(campaign)[:MOST_LOOSE_ENDS]:
        text = f"{row.character} has not been told that {whose(row.name, State(row.kind))} ended"
        url = at(campaign, "state", row.character.key, key_of(row.holder_id))
        yield LooseEnd(text, url, secret=True)


def _between(campaign: Campaign, character: Character, holder: CastMember) -> dict[str, Any]:
    states = shown_states(States(campaign, [character.id], [holder.id]), [character], [holder])
    return {"character": character, "holder": holder, "states": states, "levels": Told.choices}


def _around(campaign: Campaign, character: Character) -> tuple[States, QuerySet[CastMember]]:
    """A character's states, and every holder with something to show, sorted by name."""
    states = States(campaign, [character.id])
    ids = {reason.holder for reason in states.active | states.suppressed}
    ids.update(told.holder_id for told in rows_for(Telling, [character.id]))
    return states, CastMember.objects.filter(id__in=ids).order_by("searchable", "serial")


_STATE = "states/<key:character>/<key:holder>/"
gm_urls = [
    path("states/tell/<key:holder>/", tap_view(services.tell_state), name="state-tell"),
    path("states/<key:character>/", index, name="states"),
    path(_STATE, show, name="state"),
    path(f"{_STATE}end/", tap_view(services.end_state), name="state-end"),
    path(f"{_STATE}suppress/", tap_view(services.suppress_state), name="state-suppress"),
]
