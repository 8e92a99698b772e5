from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.db.models import Case, QuerySet, When
from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign
from campaign.core.journal.actions import Action
from campaign.core.rows.caching import request_cached
from campaign.core.rows.prepared import prepared
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows
from campaign.web.actions import action_page
from campaign.web.forms import CampaignForm
from campaign.web.paging import page_of
from campaign.web.plugs import LINKS, Chapter, Link, LooseEnd, Place, finds_loose_ends, panel
from campaign.web.signatures import form_for
from campaign.world.requests import asking, services
from campaign.world.requests.forms import WithReply
from campaign.world.requests.kinds import gist_of, kinds_in, title_of
from campaign.world.requests.models import PlayerRequest, RequestStatus
from campaign.world.story.queries import current_game_session

MOST_AT_THE_TABLE = 4

LINKS.add(Link(Chapter.SESSIONS, "Requests", "requests", order=45, words="players ask approve"))


@dataclass(frozen=True)
class Line:
    """A request as the GM reads it, with its subject's true name."""

    row: PlayerRequest

    @property
    def name(self) -> str | None:
        return self.row.subject.name if self.row.subject else None

    @property
    def title(self) -> str:
        return title_of(self.row, self.name)


def _all(campaign: Campaign) -> QuerySet[PlayerRequest]:
    return PlayerRequest.objects.filter(campaign=campaign).select_related("character", "subject")


@request_cached
@prepared
def _waiting(campaign: Campaign) -> QuerySet[PlayerRequest]:
    """The oldest few, and one more."""
    rows = _all(campaign).filter(status=RequestStatus.OPEN)
    return rows.order_by("serial")[: MOST_AT_THE_TABLE + 1]


@finds_loose_ends()
def unanswered(campaign: Campaign) -> Iterator[LooseEnd]:
    rows = _waiting(campaign)
    for row in rows[:MOST_AT_THE_TABLE]:
        text = f"{row.character} asks: {gist_of(row, Line(row).name)}"
        yield LooseEnd(text, at(campaign, "request-approve", row.key), sheet=True)
    if rows[MOST_AT_THE_TABLE:]:
        yield LooseEnd("More requests are waiting", at(campaign, "requests"))


@panel(Place.PLAN, "gm/world/requests/between.html", order=60)
def between_sessions(request: SeatRequest, _: Place) -> dict[str, Any] | None:
    rows = _waiting(request.campaign)
    if not rows or current_game_session(request.campaign):
        return None
    return {"lines": list(map(Line, rows[:MOST_AT_THE_TABLE]))}


@gm_shows("gm/world/requests/index.html")
def index(request: SeatRequest) -> Context:
    waiting_first = Case(When(status=RequestStatus.OPEN, then="serial"))
    page = page_of(request, _all(request.campaign).order_by(waiting_first, "-serial"))
    return {"page": page, "lines": list(map(Line, page.rows))}


@gm_page()
def approve(request: SeatRequest, player_request: str) -> HttpResponse:
    """Opens the action that was asked for. With `only`, or if there is none, it only answers."""
    row = row_in(request.campaign, _all(request.campaign), player_request)
    kind = kinds_in(request.campaign).get(row.kind)
    if not (kind and kind.approve) or "only" in request.GET:
        return _answering(request, row, services.answer_request, "Approve", {"approved": True})
    return _answering(request, row, kind.approve, "Approve and record", {}, kind.initial(row))


@gm_page()
def decline(request: SeatRequest, player_request: str) -> HttpResponse:
    row = row_in(request.campaign, _all(request.campaign), player_request)
    return _answering(request, row, services.answer_request, "Decline", {"approved": False})


def _answering(
    request: SeatRequest,
    row: PlayerRequest,
    service: Action[...],
    submit: str,
    fixed: dict[str, Any],
    initial: Context | None = None,
) -> HttpResponse:
    return action_page(
        request,
        service,
        _form(service),
        title=f"{row.character}’s request",
        submit=submit,
        fixed={"player_request": row.key, **fixed},
        initial=initial,
        previews=True,
        then=at(request.campaign, "requests"),
        template="gm/world/requests/answer.html",
        line=Line(row),
        declining=fixed.get("approved") is False,
        records=not fixed,
    )


@cache
def _form(service: Action[...]) -> type[CampaignForm]:
    return type("AnswerForm", (WithReply, form_for(service, "player_request", "approved")), {})


player_urls = asking.player_urls
gm_urls = [
    path("requests/", index, name="requests"),
    path("requests/<key:player_request>/approve/", approve, name="request-approve"),
    path("requests/<key:player_request>/decline/", decline, name="request-decline"),
]
