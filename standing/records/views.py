from collections.abc import Collection, Mapping
from typing import Any

from django.db.models import Count, Q, Window
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.characters.queries import the_party
from campaign.core.rows.caching import read_only
from campaign.core.rows.keys import key_of
from campaign.core.rows.prepared import Columns, prepared
from campaign.web.access import SeatRequest, gm_page
from campaign.web.actions import tap_view
from campaign.web.paging import SearchForm, filters, page_of
from campaign.web.plugs import Place, panel
from campaign.world.cast.models import CastMember, Kind
from campaign.world.cast.queries import holders
from rules.standing.attitude import Attitude, attitude
from rules.standing.tiers import TIERS, Standing
from standing.records import queries, services
from standing.records.chart import chart
from standing.records.grid import grid, on_the_table
from standing.records.queries import Cell, Pair

CHARTED = 60
NAMED = 40


@panel(Place.FILTER, "gm/standing/records/search.html", Game.CODEX)
def search_box(request: SeatRequest, _: Place) -> dict[str, Any] | None:
    return {"filter": filters(request, SearchForm)[0]} if the_party(request.campaign) else None


@panel(Place.BOARD, "gm/standing/records/grid.html", Game.CODEX, order=10)
def board(request: SeatRequest, _: Place) -> dict[str, Any] | None:
    characters = the_party(request.campaign)
    if not characters:
        return None
    text = filters(request, SearchForm)[1].get("q", "")
    shown = on_the_table(request.campaign, text)
    return {"grid": grid(request.campaign, characters, shown), "searching": bool(text)}


@panel(CastMember, "gm/standing/records/of_holder.html", Game.CODEX, order=10)
def of_holder(request: SeatRequest, member: CastMember) -> dict[str, Any] | None:
    shown = grid(request.campaign, the_party(request.campaign), [member.affiliation or member])
    own = member.records.filter(character__archived=False).select_related("character")
    archived = own.order_by("character__serial") if member.affiliation_id else []
    return {"grid": shown, "member": member, "archived": archived} if shown.characters else None


@panel(Place.CARD, "gm/standing/records/of_card.html", Game.CODEX, order=10)
def of_card(request: SeatRequest, row: object) -> dict[str, Any] | None:
    characters = the_party(request.campaign)
    if not (characters and isinstance(row, CastMember)):
        return None
    (line,) = grid(request.campaign, characters, [row.affiliation or row]).rows
    return {"squares": list(zip(characters, line.squares, strict=True))}


@panel(Character, "gm/standing/records/of_character.html", Game.CODEX, order=10)
def of_character(request: SeatRequest, character: Character) -> dict[str, Any]:
    standings = queries.not_neutral(request.campaign, [character.id])
    stances = {
        "Attacked on sight by": _stance(standings, Attitude.ATTACKS),
        "Defended by": _stance(standings, Attitude.DEFENDS),
    }
    page = page_of(request, holders(request.campaign).order_by("searchable"), 25)
    return {
        "character": character,
        "stances": {stance: who for stance, who in stances.items() if who["named"]},
        "page": page,
        "grid": grid(request.campaign, [character], page.rows),
    }


def _stance(standings: Mapping[Pair, Standing], stance: Attitude) -> dict[str, Any]:
    """The first few living holders with this attitude, and how many more there are."""

    def taking(*, affiliation: bool) -> list[str]:
        tiers = {tier for tier in TIERS if attitude(tier, affiliation=affiliation) is stance}
        return [holder for (_, holder), standing in standings.items() if standing.tier in tiers]

    rows = _first_living(taking(affiliation=False), taking(affiliation=True))
    named = [{"key": key_of(pk), "name": name} for pk, name, _ in rows]
    return {"named": named, "more": rows[0][2] - len(rows) if rows else 0}


@prepared
def _first_living(individuals: Collection[str], affiliations: Collection[str]) -> Columns:
    """Sorted by name. Each row also has the total count."""
    who = Q(kind=Kind.INDIVIDUAL, id__in=individuals) | Q(
        kind=Kind.AFFILIATION, id__in=affiliations
    )
    rows = CastMember.objects.filter(who, dead=False).order_by("searchable")
    return rows.values_list("id", "name", Window(Count("id")))[:NAMED]


@gm_page(Game.CODEX)
@require_safe
def record(request: SeatRequest, character: str, target: str) -> HttpResponse:
    return _record_page(request, queries.cell_at(request.campaign, character, target))


@gm_page(Game.CODEX)
@require_safe
def own_record(request: SeatRequest, character: str, target: str) -> HttpResponse:
    """A member's personal record, as it was when they joined."""
    member = row_in(request.campaign, CastMember, target)
    who = row_in(request.campaign, Character, character)
    return _record_page(request, queries.cells(request.campaign, [who], [member])[0][0])


@read_only()
def _record_page(request: SeatRequest, cell: Cell) -> HttpResponse:
    changes = queries.history(cell.pair).select_related("entry__seat")
    page = page_of(request, changes, CHARTED)
    told = [(queries.standing_after(change), change.entry) for change in page.rows]
    line = [(standing, entry.summary) for standing, entry in reversed(told)]
    if told:
        line.insert(0, (queries.standing_before(page.rows[-1]), "before"))
    context = {
        "cell": cell,
        "outlook": queries.Outlook(cell),
        "tiers": TIERS[::-1],
        "page": page,
        "changes": told,
        "default_reason": queries.default_reason(cell.pair),
        "stored": queries.stored_record(cell.pair),
    }
    context["chart"] = chart(line, cell.caps) if line else None
    return render(request, "gm/standing/records/record.html", context)


gm_urls = [
    path("standing/pin/<key:target>/", tap_view(services.pin_target), name="pin"),
    path("standing/<key:character>/<key:target>/", record, name="record"),
    path("standing/<key:character>/<key:target>/own/", own_record, name="own-record"),
]
