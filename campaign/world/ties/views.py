from collections.abc import Sequence
from typing import Any

from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from campaign.core.campaigns.lookups import by_id, row_in
from campaign.core.characters.models import Character
from campaign.core.characters.queries import the_party
from campaign.core.refusals import NotFound
from campaign.core.rows.caching import read_only
from campaign.core.rows.keys import key_of
from campaign.core.subjects.models import Subject, SubjectKind, SubjectRow
from campaign.web.access import SeatRequest, at, gm_page
from campaign.web.forms import CampaignForm
from campaign.web.paging import filters, page_of
from campaign.web.pickers import Picker, RowChoice
from campaign.web.plugs import ADDITIONS, LINKS, Addition, Chapter, Link, panel
from campaign.world.cast.models import CastMember
from campaign.world.reveals.tags import knowers_for
from campaign.world.ties import graphs
from campaign.world.ties.graphs import MOST_BOXES
from campaign.world.ties.overlays import overlay_of
from campaign.world.ties.player import TIE
from campaign.world.ties.queries import AllTies, AnyTie, KnownTies, Phrase, ends_of, phrases
from campaign.world.wiki.pages import KnownPage
from campaign.world.wiki.readers import Reader, reader_paths, render_for
from campaign.world.wiki.tags import kind_for_players

# A subject's page lists this many, and links to the map for the rest.
MOST_ON_A_PAGE = 24

LINKS.add(Link(Chapter.WORLD, "Relationships", "map", order=18, covers=("ties",)))
ADDITIONS.add(Addition("A tie", "ties-add", order=30, query=lambda row: {"under": row.key}))


class MapForm(CampaignForm):
    character = RowChoice(
        Character.objects.filter(archived=False), label="Show tiers for", required=False
    )
    find = Picker(Subject, offer=False, label="Centre on", required=False)

    def build(self) -> None:
        if not overlay_of(self.campaign):
            del self.fields["character"]


@gm_page()
@require_safe
@read_only()
def relationship_map(request: SeatRequest, target: str | None = None) -> HttpResponse:
    campaign = request.campaign
    form, chosen = filters(request, MapForm)
    ties, overlay = AllTies(campaign), overlay_of(campaign)
    party = {character.key: character for character in the_party(campaign)} if overlay else {}
    character = party.get(chosen.get("character", "")) or next(iter(party.values()), None)
    query = f"?character={character.key}" if character else ""
    if found := chosen.get("find"):
        return HttpResponseRedirect(at(campaign, "map-around", found) + query)

    centre = page = None
    if target:
        centre = row_in(campaign, Subject, target)
        page = page_of(request, ties.neighbours(centre.id), MOST_BOXES)
        graph = graphs.around(ties, centre.id, [row.id for row in page.rows])
    else:
        seeds = overlay.seeds(campaign)[: MOST_BOXES // 2] if overlay else []
        graph = graphs.overview(ties, seeds, ties.touching(seeds))

    ids = [node.id for node in graph.nodes]
    tiers = overlay.tiers(character.id, ids) if overlay and character else {}
    cast = by_id(CastMember, ids)
    for node in graph.nodes:
        node.url = at(campaign, "map-around", key_of(node.id)) + query
        node.look, tier = tiers.get(node.id, ("", ""))
        dead = "Dead" if node.id in cast and cast[node.id].dead else ""
        node.captions += filter(None, [tier, SubjectKind(node.subject.kind).label, dead])
    if centre:
        graph.nodes[0].url = at(campaign, f"{centre.kind}s-show", centre.key)
    knowers_for(request).load(ids)
    context = {"filter": form, "character": character, "query": query, "centre": centre}
    return render(request, "gm/world/ties/map.html", {**context, "page": page, "graph": graph})


@panel(SubjectRow, "gm/world/ties/of_subject.html", order=14)
def ties_of(request: SeatRequest, row: SubjectRow) -> dict[str, Any] | None:
    ties = AllTies(request.campaign)
    if not (found := list(ties.on_page(row.id, MOST_ON_A_PAGE + 1))):
        return None
    knowers_for(request).load([row.id])
    return _listed(row.id, phrases(found, ties.subjects(ends_of(found))), MOST_ON_A_PAGE)


@panel(KnownPage, "player/world/ties/of_subject.html", order=20)
def known_ties_of(request: SeatRequest, page: KnownPage) -> dict[str, Any] | None:
    found = phrases(map(AnyTie.of_fact, page.facts_of(TIE)), page.subjects)
    most = len(found) if page.reader.offline else MOST_ON_A_PAGE
    return _listed(page.id, found, most) if found else None


def _listed(subject: str, found: Sequence[Phrase], most: int) -> dict[str, Any]:
    """Those that start from the subject come first. A mutual tie starts from either end."""
    lines = [
        (phrase, phrase.end if phrase.tie.start == subject else phrase.start, outward)
        for outward in (True, False)
        for phrase in found
        if outward == (phrase.tie.start == subject or phrase.tie.mutual)
    ]
    return {"centre": key_of(subject), "ties": lines[:most], "more": len(lines) > most}


@panel(Reader, "player/world/ties/link.html", order=30)
def link(request: SeatRequest, reader: Reader) -> dict[str, Any] | None:
    return {} if KnownTies(reader).facts.exists() else None


def known_map(request: SeatRequest, reader: Reader, subject: str | None = None) -> HttpResponse:
    ties, centre, page = KnownTies(reader), None, None
    if subject:
        pk = reader.campaign.id_of(subject)
        if not (centre := ties.subjects([pk]).get(pk)):
            raise NotFound()
        page = page_of(request, ties.neighbours(pk), MOST_BOXES)
        graph = graphs.around(ties, pk, [row.subject_id for row in page.rows])
    else:
        graph = graphs.overview(ties)
    for node in graph.nodes:
        route = "wiki-page" if key_of(node.id) == subject else "known-ties-around"
        node.url = reader.url(route, key_of(node.id))
        node.captions.append(kind_for_players(node.subject.kind))
    context = {"centre": centre, "page": page, "graph": graph}
    return render_for(request, reader, "player/world/ties/map.html", context)


player_urls, gm_urls = reader_paths(
    ("relationships/", known_map, "known-ties"),
    ("relationships/<key:subject>/", known_map, "known-ties-around"),
)
gm_urls += [
    path("map/", relationship_map, name="map"),
    path("map/<key:target>/", relationship_map, name="map-around"),
]
