from collections.abc import Callable
from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign
from campaign.core.lists.listing import listing_of
from campaign.core.rows.markdown import long_texts
from campaign.core.rows.models import GameRow, ListedRow
from campaign.core.rows.prepared import prepared
from campaign.core.rows.wikilinks import links_in
from campaign.core.subjects.models import Subject, SubjectRow, Text
from campaign.web.access import SeatRequest, at, gm_page
from campaign.web.actions import tapped
from campaign.web.lists.display import url_of
from campaign.web.paging import page_of
from campaign.web.plugs import SHORTCUTS, Opens, Place, Shortcut, panel
from campaign.world.links.models import WikiTarget
from campaign.world.mentions import queries, services
from campaign.world.mentions.unlinked import unlinked_mentions

SHORTCUTS.add(
    Shortcut("Links to nothing", "links-to-nothing", "missing broken", opens=Opens.SCREEN)
)

IN_THE_MARGIN = 12
# For a model that has no `Listing`: given one of its rows, a label and the address that shows it.
HOMES: dict[type[GameRow], Callable[[Campaign, Any], tuple[str, str]]] = {}


def _links_to(target: str) -> QuerySet[WikiTarget]:
    """One for each page, or for each row that is on no page."""
    elsewhere = Q(subject=None) | ~Q(subject=target)
    links = queries.live_links().filter(elsewhere, target=target)
    return links.select_related("subject").order_by("-serial")


@prepared
def _latest_links_to(target: str) -> QuerySet[WikiTarget]:
    return _links_to(target)[: IN_THE_MARGIN + 1]


def _places(campaign: Campaign, links: list[WikiTarget]) -> list[dict[str, Any]]:
    """Where each link is, as a label and an address."""
    rows = queries.sources_of(link for link in links if not link.subject)
    return [_place(campaign, link.subject or rows[link.source]) for link in links]


def _place(campaign: Campaign, row: GameRow) -> dict[str, Any]:
    if isinstance(row, Subject):
        return {"label": row.name, "url": url_of(campaign, row), "hint": row.hint, "card": row.key}
    hint = str(row._meta.verbose_name)
    if isinstance(row, ListedRow) and listing_of(row):
        return {"label": str(row), "url": url_of(campaign, row), "hint": hint}
    if home := HOMES.get(type(row)):
        label, url = home(campaign, row)
        return {"label": label, "url": url, "hint": hint}
    # It has no page of its own, so show the entries that wrote it.
    return {"label": hint.capitalize(), "url": f"{at(campaign, 'journal')}?target={row.key}"}


def _once_each(places: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return list({place["url"]: place for place in places}.values())


@panel(Place.SUBJECT_MARGIN, "gm/world/mentions/margin.html", order=60)
def mentioned_in(request: SeatRequest, row: SubjectRow) -> dict[str, Any]:
    links = _latest_links_to(row.id)
    places = _once_each(_places(request.campaign, links[:IN_THE_MARGIN]))
    return {"places": places, "more": len(links) > IN_THE_MARGIN}


@gm_page()
@require_safe
def all_mentions(request: SeatRequest, key: str) -> HttpResponse:
    subject = row_in(request.campaign, Subject, key)
    page = page_of(request, _links_to(subject.id))
    context = {
        "subject": subject,
        "back": url_of(request.campaign, subject),
        "page": page,
        "places": _once_each(_places(request.campaign, page.rows)),
        "unlinked": unlinked_mentions(request.campaign, subject),
    }
    return render(request, "gm/world/mentions/mentions.html", context)


@gm_page()
def link_mention(request: SeatRequest, subject: str, text: str) -> HttpResponse:
    row_in(request.campaign, Text, text)
    return tapped(request, services.link_mention, subject=subject, text=text)


@gm_page()
@require_safe
def links_to_nothing(request: SeatRequest) -> HttpResponse:
    missing = queries.live_links().filter(campaign=request.campaign, target=None)
    page = page_of(request, missing.select_related("subject").order_by("typed", "serial"))
    sources = queries.sources_of(page.rows)
    wanted: dict[str, dict[str, Any]] = {}
    for link, place in zip(page.rows, _places(request.campaign, page.rows), strict=True):
        texts = long_texts(sources[link.source]).values()
        typed = next((k for text in texts for k in links_in(text) if k.typed == link.typed), None)
        name = typed.name if typed else link.typed
        wanted.setdefault(link.typed, {"name": name, "places": []})["places"].append(place)
    context = {"page": page, "wanted": wanted.values()}
    return render(request, "gm/world/mentions/to_nothing.html", context)


gm_urls = [
    path("subjects/<key:key>/mentions/", all_mentions, name="mentions"),
    path("subjects/<key:subject>/mentions/<key:text>/link/", link_mention, name="mention-link"),
    path("links-to-nothing/", links_to_nothing, name="links-to-nothing"),
]
