"""The timeline's pages, for the GM and for players, and events in a player's wiki."""

from dataclasses import replace
from typing import Any

from django.http import HttpResponse
from django.urls import path

from campaign.core.rows.caching import read_only
from campaign.web.access import Context, SeatRequest, gm_shows
from campaign.web.paging import PAGE_SIZE, filters
from campaign.web.plugs import LINKS, Chapter, Link, panel
from campaign.world.calendar.queries import today
from campaign.world.events.forms import GmFilter, PlayerFilter, PositionForm
from campaign.world.events.known import known_events
from campaign.world.events.player import KNOWN_EVENTS
from campaign.world.events.timeline import Timeline
from campaign.world.reveals.tags import knowers_for
from campaign.world.wiki.pages import KnownPage
from campaign.world.wiki.readers import Reader, reader_paths, render_for

LINKS.add(Link(Chapter.SESSIONS, "Timeline", "timeline", order=80, covers=("events",)))

NEXT_FEW = 3


def _page(request: SeatRequest, reader: Reader | None) -> dict[str, Any]:
    form, wanted = filters(request, PlayerFilter if reader else GmFilter)
    after = filters(request, PositionForm)[1].get("after")
    timeline = Timeline(request.campaign, reader, **wanted)
    lines = timeline.lines(after, PAGE_SIZE + 1)
    ahead = []
    if after is None and not timeline.coming:
        ahead = replace(timeline, coming=True).lines(None, NEXT_FEW)
    return {
        "filter": form,
        "filtered": any(wanted.values()),
        "timeline": timeline,
        "ahead": ahead,
        "lines": lines[:PAGE_SIZE],
        "after": after,
        "following": lines[PAGE_SIZE - 1].position if len(lines) > PAGE_SIZE else None,
    }


@gm_shows("gm/world/events/timeline.html")
@read_only()
def timeline(request: SeatRequest) -> Context:
    context = _page(request, None)
    lines = (*context["ahead"], *context["lines"])
    knowers_for(request).load_things([line.key for line in lines if line.key])
    return context


@read_only()
def known_timeline(request: SeatRequest, reader: Reader) -> HttpResponse:
    return render_for(request, reader, "player/world/events/timeline.html", _page(request, reader))


@panel(KnownPage, "player/world/events/of_subject.html", order=25)
def events_of(request: SeatRequest, page: KnownPage) -> dict[str, Any] | None:
    """A download lists all the events together instead."""
    if page.reader.offline:
        return None
    facts = page.facts_of(KNOWN_EVENTS.kind)
    return {"events": facts and known_events(page.reader, facts, today(request.campaign))}


player_urls, gm_urls = reader_paths(("timeline/", known_timeline, "known-timeline"))
gm_urls += [path("timeline/", timeline, name="timeline")]
