from collections.abc import Iterator
from typing import Any

from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign, Game
from campaign.core.characters.models import Character
from campaign.web.access import SeatRequest, at, gm_page
from campaign.web.actions import action_page, action_view
from campaign.web.plugs import LooseEnd, finds_loose_ends, panel
from campaign.world.cast.models import CastMember
from rules.standing.neglect import above
from rules.standing.tiers import Tier
from standing.records.queries import Cell, stored_record
from standing.relationships.neglect import services
from standing.relationships.neglect.forms import LossForm, NeglectForm
from standing.relationships.neglect.queries import count_long_untouched

LEAD = "Lower a Standing that has gone unused. It stops where it started, and causes no Blowback."


neglect = action_view(
    services.apply_neglect,
    NeglectForm,
    title="Neglect",
    lead=LEAD,
    submit="Apply Neglect",
    previews=True,
    leads_to="table",
    template="gm/standing/relationships/neglect/many.html",
)


@gm_page(Game.CODEX)
def neglect_one(request: SeatRequest, character: str, target: str) -> HttpResponse:
    who = row_in(request.campaign, Character, character)
    whom = row_in(request.campaign, CastMember, target)
    return action_page(
        request,
        services.apply_neglect,
        LossForm,
        title=f"Neglect: {who} with {whom}",
        lead=LEAD,
        submit="Apply Neglect",
        fixed={"records": [{"character": character, "target": target}]},
        previews=True,
        then=at(request.campaign, "record", character, target),
    )


@panel(Cell, "gm/standing/relationships/neglect/of_record.html", Game.CODEX, order=80)
def of_record(request: SeatRequest, cell: Cell) -> dict[str, Any] | None:
    record = stored_record(cell.pair)
    return {} if record and above(record.standing, Tier(record.floor)) else None


@finds_loose_ends(Game.CODEX)
def untouched(campaign: Campaign) -> Iterator[LooseEnd]:
    if count := count_long_untouched(campaign):
        what = "A record has" if count == 1 else f"{count:,} records have"
        yield LooseEnd(f"{what} gone unused long enough for Neglect", at(campaign, "neglect"))


gm_urls = [
    path("standing/neglect/", neglect, name="neglect"),
    path("standing/<key:character>/<key:target>/neglect/", neglect_one, name="neglect-one"),
]
