from collections.abc import Iterator
from functools import partial
from typing import Any

from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign
from campaign.core.rows.keys import key_of
from campaign.core.subjects.models import Subject, SubjectRow
from campaign.web.access import SeatRequest, at, gm_page
from campaign.web.actions import action_page, tap_view
from campaign.web.forms import CampaignForm
from campaign.web.paging import filters
from campaign.web.plugs import (
    ADDITIONS,
    LINKS,
    SHORTCUTS,
    Addition,
    Chapter,
    Link,
    LooseEnd,
    Place,
    Shortcut,
    finds_loose_ends,
    panel,
)
from campaign.world.calendar.queries import today
from campaign.world.clocks import queries, services
from campaign.world.clocks.forms import SECRETS_OFFERED, AboutFilter, ConsequenceForm, SettleForm
from campaign.world.clocks.models import ProgressClock
from campaign.world.clocks.player import CLOCK, known_clock
from campaign.world.clocks.triggers import event_called
from campaign.world.knowledge.kinds import excerpt
from campaign.world.wiki.pages import KnownPage
from rules.clocks import days_to_next_tick

ON_THE_TABLE = 6

LINKS.add(Link(Chapter.PLOTS, "Clocks", "clocks", order=45, words="countdown progress scheme"))
ADDITIONS.add(Addition("A clock", "clocks-add", order=35, query=lambda row: {"under": row.key}))
SHORTCUTS.add(Shortcut("New clock", "clocks-add", "add start countdown progress"))


# Above Loose ends, or a clock that fills would move every button from under the finger.
@panel(Place.MARGIN, "gm/world/clocks/at_table.html", order=4)
def at_table(request: SeatRequest, _: Place) -> dict[str, Any]:
    """Those that were last used, in an order that no tick changes, so their buttons stay put."""
    found = queries.busiest(request.campaign, most=ON_THE_TABLE + 1)
    clocks = sorted(found[:ON_THE_TABLE], key=lambda clock: -clock.serial)
    return {"clocks": clocks, "more": len(found) > ON_THE_TABLE}


@panel(SubjectRow, "gm/world/clocks/of_subject.html", order=12)
def of_subject(request: SeatRequest, row: SubjectRow) -> dict[str, Any] | None:
    return {"clocks": clocks} if (clocks := queries.clocks_of(row.id)) else None


@panel(ProgressClock, "gm/world/clocks/clock.html")
def of_clock(request: SeatRequest, clock: ProgressClock) -> dict[str, Any]:
    secret, event = queries.secret_of(clock), event_called(request.campaign, clock.event)
    context: dict[str, Any] = {"clock": clock, "secret": secret, "event": event and event[1]}
    if clock.every_days and not clock.full:
        now = today(request.campaign).number
        context["days"] = days_to_next_tick(clock.every_days, clock.counted_from, now)
    return context | {"excerpt": secret and excerpt(secret.text)}


@panel(KnownPage, "player/world/clocks/of_subject.html", order=15)
def known_clocks(request: SeatRequest, page: KnownPage) -> dict[str, Any] | None:
    clocks = [known_clock(fact.thing, fact.details) for fact in page.facts_of(CLOCK)]
    return {"clocks": clocks} if clocks else None


@finds_loose_ends()
def full_clocks(campaign: Campaign) -> Iterator[LooseEnd]:
    for pk, name in queries.waiting(campaign, most=ON_THE_TABLE):
        url = at(campaign, "clock-settle", key_of(pk))
        yield LooseEnd(f"The clock “{name}” is full", url, sheet=True)


@gm_page()
def consequence(request: SeatRequest, clock: str) -> HttpResponse:
    row = row_in(request.campaign, ProgressClock, clock)
    narrowing, wanted = filters(request, AboutFilter)
    about = wanted.get("about") or ""
    return action_page(
        request,
        services.set_consequence,
        partial(ConsequenceForm, clock=row, about=about),
        title=f"When “{row}” is full",
        lead="It comes up in Loose ends and offers you these. Nothing happens until you confirm.",
        then=at(request.campaign, "clocks-show", clock),
        template="gm/world/clocks/consequence.html",
        narrowing=narrowing,
        about=about and row_in(request.campaign, Subject, about),
        most=SECRETS_OFFERED,
    )


@gm_page()
def settle(request: SeatRequest, clock: str) -> HttpResponse:
    row = row_in(request.campaign, ProgressClock, clock)
    return action_page(
        request,
        services.settle,
        partial(SettleForm, clock=row),
        title=f"“{row}” is {'full' if row.full else f'at {row.progress}'}",
        submit="Confirm",
        previews=True,
        then=at(request.campaign, "table"),
        template="gm/world/clocks/settle.html",
        clock=row,
        emptying=-row.segments,
    )


gm_urls = [
    path("clocks/<key:clock>/tick/", tap_view(services.tick), name="clock-tick"),
    path("clocks/<key:clock>/consequence/", consequence, name="clock-consequence"),
    path("clocks/<key:clock>/settle/", settle, name="clock-settle"),
    path(
        "clocks/<key:clock>/dismiss/", tap_view(services.settle, CampaignForm), name="clock-dismiss"
    ),
]
