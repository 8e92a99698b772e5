from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse, HttpResponseRedirect
from django.urls import path
from django.views.decorators.http import require_POST

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign
from campaign.core.rows.prepared import prepared
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows
from campaign.web.actions import Attempt, action_page, announce, refused_tap, tapped
from campaign.web.forms import CampaignForm
from campaign.web.paging import SearchForm, filters, page_of
from campaign.web.plugs import LINKS, Chapter, Link, Place, panel
from campaign.world.dice.forms import RollForm
from campaign.world.dice.queries import is_roll
from campaign.world.dice.services import roll_dice
from campaign.world.jottings import services
from campaign.world.jottings.forms import CorrectionForm, JotForm
from campaign.world.jottings.models import Jotting
from campaign.world.jottings.queries import jottings
from campaign.world.knowledge.kinds import excerpt
from campaign.world.mentions.views import HOMES
from campaign.world.search.queries import Search

ON_THE_TABLE, IN_A_SEARCH = 3, 5

LINKS.add(Link(Chapter.SESSIONS, "Notes", "jottings", order=65, words="jotted"))
HOMES[Jotting] = lambda campaign, row: (excerpt(row.text, 60), at(campaign, "jotting", row.key))


@panel(Place.DESK, "gm/world/jottings/box.html", order=5)
def box(request: SeatRequest, _: Place) -> dict[str, Any]:
    return {}


@panel(Place.MARGIN, "gm/world/jottings/latest.html", order=80)
def latest(request: SeatRequest, _: Place) -> dict[str, Any] | None:
    notes = _latest(request.campaign)
    return {"notes": notes} if notes else None


@prepared
def _latest(campaign: Campaign) -> QuerySet[Jotting]:
    return jottings(campaign)[:ON_THE_TABLE]


@panel(Search, "gm/world/jottings/found.html")
def found(request: SeatRequest, search: Search) -> dict[str, Any] | None:
    if not search.words or search.kinds or search.tag or "page" in request.GET:
        return None
    notes = list(jottings(request.campaign, search.text)[: IN_A_SEARCH + 1])
    return {"notes": notes[:IN_A_SEARCH], "more": notes[IN_A_SEARCH:]} if notes else None


@gm_shows("gm/world/jottings/index.html")
def index(request: SeatRequest) -> Context:
    form, wanted = filters(request, SearchForm)
    saying = wanted.get("q", "")
    page = page_of(request, jottings(request.campaign, saying), 30)
    return {"filter": form, "page": page, "notes": page.rows, "filtered": bool(saying)}


@gm_page()
@require_POST
def jot(request: SeatRequest) -> HttpResponse:
    typed = request.POST.get("text", "").strip()
    if not is_roll(typed):
        return tapped(request, services.jot, JotForm, newcomers=True)

    def as_a_roll(_: object, campaign: Campaign) -> RollForm:
        return RollForm({"dice": typed}, campaign=campaign)

    return tapped(request, roll_dice, as_a_roll, secret=True)


@gm_page()
def correct(request: SeatRequest, jotting: str) -> HttpResponse:
    note = row_in(request.campaign, Jotting, jotting)
    return action_page(
        request,
        services.correct_jotting,
        CorrectionForm,
        title="Correct the note",
        initial={"text": note.text, "version": note.version},
        then=at(request.campaign, "jottings"),
        template="gm/world/jottings/correct.html",
        note=note,
    )


@gm_page()
@require_POST
def remove(request: SeatRequest, jotting: str) -> HttpResponse:
    form = CampaignForm(request.POST, campaign=request.campaign)
    attempt = Attempt(request, services.remove_jotting, form, jotting=jotting)
    if not (entry := attempt.commit()):
        return refused_tap(attempt)
    announce(request, entry)
    return HttpResponseRedirect(at(request.campaign, "jottings"))


gm_urls = [
    path("jottings/", index, name="jottings"),
    path("jottings/add/", jot, name="jot"),
    path("jottings/<key:jotting>/", correct, name="jotting"),
    path("jottings/<key:jotting>/remove/", remove, name="jotting-remove"),
]
