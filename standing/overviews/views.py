from collections.abc import Collection

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from campaign.core.campaigns.lookups import by_id
from campaign.core.campaigns.models import Campaign, Game
from campaign.web.access import SeatRequest, gm_page
from campaign.web.plugs import LINKS, Chapter, Link
from campaign.world.cast.models import CastMember
from campaign.world.ties.overlays import OVERLAYS, Overlay
from standing.overviews.sheet import sheet
from standing.records.grid import on_the_table
from standing.records.queries import Standings


def _seeds(campaign: Campaign) -> list[str]:
    return [holder.id for holder in on_the_table(campaign)]


def _tiers(character: str, subjects: Collection[str]) -> dict[str, tuple[str, str]]:
    cast = by_id(CastMember, subjects).values()
    standings = Standings([character], {member.holder_id for member in cast})
    tiers = {member.id: standings[character, member.holder_id].tier for member in cast}
    return {pk: (tier.value, tier.label) for pk, tier in tiers.items()}


LINKS.add(Link(Chapter.TABLE, "GM sheet", "gm-sheet", Game.CODEX, order=80))
OVERLAYS.add(Overlay(Game.CODEX, _seeds, _tiers))


@gm_page(Game.CODEX)
@require_safe
def gm_sheet(request: SeatRequest) -> HttpResponse:
    return render(request, "gm/standing/overviews/sheet.html", sheet(request.campaign))


gm_urls = [path("gm-sheet/", gm_sheet, name="gm-sheet")]
