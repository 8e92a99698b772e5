"""The pages of events, and their panels. The timeline's pages are in `reading.py`."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign
from campaign.core.subjects.models import SubjectRow
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows
from campaign.web.lists import display
from campaign.web.lists import views as lists
from campaign.web.lists.forms import ListFilter
from campaign.web.paging import filters, page_of
from campaign.web.plugs import Place, panel
from campaign.world.calendar.grid import Grid
from campaign.world.calendar.marks import MARKS, Mark
from campaign.world.calendar.queries import today
from campaign.world.events import queries, reading
from campaign.world.events.forms import EventForm
from campaign.world.events.lists import EVENTS
from campaign.world.events.models import Event
from campaign.world.reveals.tags import knowers_for
from rules.calendar import GameDate

ON_THE_TABLE = 6
# Of those that have passed, and of those that are coming.
ON_A_PAGE = 5
IN_A_MONTH = 200


@gm_shows("gm/world/events/index.html")
def index(request: SeatRequest) -> Context:
    form, wanted = filters(request, ListFilter)
    rows = EVENTS.rows(request.campaign).filter(archived=wanted["archived"])
    rows = rows.filter(name__icontains=wanted.get("q", "")).defer("text", "gm_notes")
    page = page_of(request, rows.order_by("-place", "serial"))
    context = {"listing": EVENTS, "filter": form, "filtered": any(wanted.values()), "page": page}
    return {**context, "events": _dated(request, page.rows)}


@gm_shows("gm/world/events/event.html")
def show(request: SeatRequest, key: str) -> Context:
    campaign = request.campaign
    [(event, when)] = _dated(request, [row_in(campaign, Event, key)])
    others = set(EVENTS.fields) - {"subject", "involves"}
    facts = display.facts(campaign, EVENTS, event, without=others)
    return {"event": event, "when": when, "facts": facts}


def _dated(request: SeatRequest, events: list[Event]) -> list[tuple[Event, queries.When]]:
    knowers_for(request).load_things([event.key for event in events])
    now = today(request.campaign)
    return [(event, queries.When.of(event.schedule(now.reckoning), now)) for event in events]


@panel(Place.MARGIN, "gm/world/events/today.html", order=5)
def due_today(request: SeatRequest, _: Place) -> dict[str, Any] | None:
    now = today(request.campaign)
    found = queries.due(request.campaign, now, now, ON_THE_TABLE + 1)
    events = [each.event for each in found[:ON_THE_TABLE]]
    return {"events": events, "more": len(found) > ON_THE_TABLE} if events else None


@panel(SubjectRow, "gm/world/events/of_subject.html", order=18)
def events_of(request: SeatRequest, row: SubjectRow) -> dict[str, Any] | None:
    campaign = request.campaign
    if not (ids := queries.concerning(campaign, row.id)):
        return None
    now, events = today(campaign), queries.live_events(campaign).filter(id__in=ids)
    coming = queries.coming(events, now, now.number, ON_A_PAGE)
    past = queries.latest(events, now, now.number, ON_A_PAGE)
    found = _dated(request, list(dict.fromkeys(event for _, event in (*past, *coming))))
    return {"row": row, "events": sorted(found, key=lambda e: e[1].ahead)} if found else None


@MARKS.add
def marks(campaign: Campaign, first: GameDate, last: GameDate) -> Iterator[Mark]:
    for each in queries.due(campaign, first, last, IN_A_MONTH):
        url, days = at(campaign, "events-show", each.event.key), map(each.schedule.day, each.times)
        yield Mark(each.event.name, url, list(days), each.schedule.in_words)


@panel(Grid, "gm/world/events/of_month.html")
def events_in_month(request: SeatRequest, grid: Grid) -> dict[str, Any]:
    return {}


gm_urls = [
    path("events/", index, name="events"),
    path(
        "events/add/",
        gm_page()(partial(lists.add, listing=EVENTS, form=EventForm)),
        name="events-add",
    ),
    path("events/<key:key>/", show, name="events-show"),
    path(
        "events/<key:key>/edit/",
        gm_page()(partial(lists.edit, listing=EVENTS, form=EventForm)),
        name="events-edit",
    ),
    *reading.gm_urls,
]
player_urls = reading.player_urls
