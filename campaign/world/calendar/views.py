from django.http import HttpResponse
from django.urls import path
from django.views.decorators.http import require_POST

from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows
from campaign.web.actions import Attempt, action_page, action_view, over_the_page, tapped
from campaign.web.forms import CampaignForm
from campaign.web.paging import filters
from campaign.web.plugs import LINKS, SHORTCUTS, Chapter, Link, Opens, Shortcut
from campaign.world.calendar import services
from campaign.world.calendar.editor import CalendarForm
from campaign.world.calendar.effects import needs_clock
from campaign.world.calendar.forms import DateForm, DaysForm, WhichMonth
from campaign.world.calendar.grid import grid_of
from campaign.world.calendar.queries import today

LINKS.add(Link(Chapter.SESSIONS, "Calendar", "calendar", order=70))
SHORTCUTS.add(Shortcut("Advance day", "next-day", "next tomorrow", opens=Opens.TAP))
SHORTCUTS.add(Shortcut("Advance the calendar", "advance", "pass time days"))
SHORTCUTS.add(Shortcut("Advance to a date", "advance-to", "pass time"))


@gm_shows("gm/world/calendar/index.html")
def calendar(request: SeatRequest) -> Context:
    now, (_, wanted) = today(request.campaign), filters(request, WhichMonth)
    months = now.reckoning.months
    year, month = wanted.get("year", now.year), min(wanted.get("month", now.month), len(months))
    return {
        "today": now,
        "clock": needs_clock(request.campaign),
        "grid": grid_of(request.campaign, now, year, month),
        "months": [
            (now.season_name(each.season), now.reckoning.years.stretches(year, number))
            for number, each in enumerate(months, 1)
        ],
    }


@gm_page()
@require_POST
def next_day(request: SeatRequest) -> HttpResponse:
    """Advance one day at once, unless something would happen. Then show a preview first."""
    form = CampaignForm(request.POST, campaign=request.campaign)
    preview = Attempt(request, services.advance, form).preview()
    if preview and len(preview.outcomes) > 1:
        return over_the_page(request, at(request.campaign, "advance"))
    return tapped(request, services.advance)


@gm_page()
def advance(request: SeatRequest) -> HttpResponse:
    return _advancing(request, DaysForm, "Advance the calendar")


@gm_page()
def advance_to(request: SeatRequest) -> HttpResponse:
    return _advancing(request, DateForm, "Advance to a date")


def _advancing(request: SeatRequest, form: type[CampaignForm], title: str) -> HttpResponse:
    return action_page(
        request,
        services.advance,
        form,
        title=title,
        lead="The preview below shows what will happen in this time.",
        submit="Advance",
        initial=request.GET.dict(),
        previews=True,
        then=at(request.campaign, "table"),
    )


set_date = action_view(
    services.set_date,
    DateForm,
    title="Set the date",
    lead="Use this to start a campaign or fix a mistake. To let time pass, advance instead.",
    previews=True,
    leads_to="calendar",
)


months = action_view(
    services.reshape,
    CalendarForm,
    title="Edit the calendar",
    lead="Changes apply from today. The journal keeps its dates, and no timer moves.",
    template="gm/world/calendar/editor.html",
    previews=True,
    leads_to="calendar",
)


@gm_page()
@require_POST
def real_world(request: SeatRequest) -> HttpResponse:
    """Go on to the date, since a game in the real world is seldom in year 1."""
    then = at(request.campaign, "set-date")
    return action_page(
        request, services.use_real_world, title="Use the real world's calendar", then=then
    )


gm_urls = [
    path("calendar/", calendar, name="calendar"),
    path("calendar/next-day/", next_day, name="next-day"),
    path("calendar/advance/", advance, name="advance"),
    path("calendar/advance-to/", advance_to, name="advance-to"),
    path("calendar/date/", set_date, name="set-date"),
    path("calendar/months/", months, name="months"),
    path("calendar/real-world/", real_world, name="real-world"),
]
