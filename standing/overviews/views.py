from dataclasses import dataclass
from typing import Any

from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.characters.queries import the_party
from campaign.web.access import SeatRequest, at, gm_page
from campaign.web.forms import CampaignForm
from campaign.web.paging import filters, page_of
from campaign.web.pickers import Picker, RowChoice
from campaign.web.plugs import LINKS, Chapter, Link, panel
from campaign.world.cast.models import CastMember
from rules.standing.tiers import Tier
from standing.overviews import layout, queries
from standing.overviews.sheet import sheet
from standing.records.queries import Standings

LINKS.add(Link(Chapter.WORLD, "Relationships", "map", Game.CODEX, order=14))
LINKS.add(Link(Chapter.CAMPAIGN, "GM sheet", "gm-sheet", Game.CODEX, order=40))


@dataclass(frozen=True)
class Node:
    member: CastMember
    tier: Tier | None
    # "Friend" or "Rival" of the centre. On the overview, the entry's kind.
    caption: str
    # Its Friends and Rivals on this map, for a screen reader.
    friends: list[CastMember]
    rivals: list[CastMember]


class MapForm(CampaignForm):
    character = RowChoice(
        Character.objects.filter(archived=False), label="Show tiers for", required=False
    )
    find = Picker(CastMember, offer=False, label="Centre on", required=False)


@gm_page(Game.CODEX)
@require_safe
def relationship_map(request: SeatRequest, target: str | None = None) -> HttpResponse:
    campaign = request.campaign
    form, chosen = filters(request, MapForm)
    characters = {character.key: character for character in the_party(campaign)}
    character = characters.get(chosen.get("character", "")) or next(iter(characters.values()), None)
    query = f"?character={character.key}" if character else ""
    if found := chosen.get("find"):
        return HttpResponseRedirect(at(campaign, "map-around", found) + query)

    centre = page = None
    if target:
        centre = row_in(campaign, CastMember, target)
        page = page_of(request, queries.neighbours(campaign, centre), queries.MOST_BOXES)
        web = queries.around(centre, page.rows)
    else:
        web = queries.overview(campaign)
    nodes = _nodes(web, character.id if character else None, centred=bool(centre))
    drawings = {
        name: arrange(len(nodes), web.links, centred=bool(centre))
        for name, arrange in (("ring", layout.ring), ("column", layout.column))
    }
    context = {
        "filter": form,
        "character": character,
        "query": query,
        "centre": centre,
        "page": page,
        "web": web,
        "size": {"width": layout.BOX_WIDTH, "height": layout.BOX_HEIGHT},
        "drawings": [
            (name, drawing, list(zip(nodes, drawing.boxes, strict=True)))
            for name, drawing in drawings.items()
        ],
    }
    return render(request, "gm/standing/overviews/map.html", context)


def _nodes(web: queries.Graph, character: str | None, *, centred: bool) -> list[Node]:
    standings = Standings([character] if character else [], {m.holder_id for m in web.members})
    bonds = {(link.owner, link.other): "Friend" if link.friend else "Rival" for link in web.links}
    nodes = []
    for place, member in enumerate(web.members):
        caption = "Member" if member.affiliation_id else member.get_kind_display()
        if centred and place:
            caption = bonds.get((0, place)) or f"Lists as {bonds[place, 0]}"
        tier = standings[character, member.holder_id].tier if character else None
        own = [link for link in web.links if link.owner == place]
        friends = [web.members[link.other] for link in own if link.friend]
        rivals = [web.members[link.other] for link in own if not link.friend]
        nodes.append(Node(member, tier, caption, friends, rivals))
    return nodes


@panel(CastMember, "gm/standing/overviews/on_the_map.html", Game.CODEX, order=1)
def on_the_map(request: SeatRequest, member: CastMember) -> dict[str, Any] | None:
    return {"member": member} if queries.count_neighbours(request.campaign, member) else None


@gm_page(Game.CODEX)
@require_safe
def gm_sheet(request: SeatRequest) -> HttpResponse:
    return render(request, "gm/standing/overviews/sheet.html", sheet(request.campaign))


gm_urls = [
    path("map/", relationship_map, name="map"),
    path("map/<key:target>/", relationship_map, name="map-around"),
    path("gm-sheet/", gm_sheet, name="gm-sheet"),
]
