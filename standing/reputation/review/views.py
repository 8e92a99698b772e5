from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.db.models import Count, Q, QuerySet
from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign, Game
from campaign.core.jobs.services import trouble_with
from campaign.core.rows.prepared import first, prepared
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows
from campaign.web.actions import action_page, tap_view
from campaign.web.paging import page_of
from campaign.web.plugs import LooseEnd, finds_loose_ends
from campaign.world.story.queries import current_act
from rules.calendar import act_name
from rules.reputation.ratings import TIPPING_POINT, Change, Rating, apply_all
from standing.reputation.queries import by_name
from standing.reputation.review import queries, services
from standing.reputation.review.forms import ItemForm, TapForm
from standing.reputation.review.models import Item, Review, Status, changes_in


@dataclass(frozen=True)
class ShownItem:
    """An item with its decision or, until it has one, its proposal."""

    item: Item

    @property
    def about(self) -> str:
        return f"{self.item.character} with {self.item.whom}"

    @property
    def changes(self) -> list[Change]:
        return changes_in(self.item.changes if self.item.decision else self.item.proposal)

    @property
    def result(self) -> Rating | None:
        return apply_all(self.item.now, self.changes).result


@gm_shows("gm/standing/reputation/review/sheet.html", Game.REPUTATION)
def sheet(request: SeatRequest, review: str) -> Context:
    campaign = request.campaign
    shown = row_in(campaign, Review, review)
    context: dict[str, Any] = {"review": shown, "tipping_point": TIPPING_POINT}
    if shown.status == Status.PREPARING:
        jobs = list(queries.jobs_for(campaign, shown))
        context |= {"jobs": jobs, "trouble": trouble_with(jobs)}
    else:
        page = page_of(request, by_name(shown.items.all()))
        context |= shown.items.aggregate(
            total=Count("id"), decided=Count("id", filter=~Q(decision=""))
        )
        context |= {"page": page, "lines": list(map(ShownItem, page.rows))}
        context["later"] = queries.later_changes(campaign, shown)
    return context


@gm_page(Game.REPUTATION)
def edit(request: SeatRequest, item: str) -> HttpResponse:
    line = row_in(request.campaign, Item.objects.select_related("character", "target"), item)
    return action_page(
        request,
        services.decide,
        partial(ItemForm, item=line),
        title=f"{line.character} with {line.whom}",
        lead=f"Now {line.now or 'no entry'}. Changes apply in order. After 0, the type can change.",
        submit="Decide",
        previews=True,
        then=f"{at(request.campaign, 'review', line.review.key)}#line-{item}",
        template="gm/standing/reputation/review/edit.html",
    )


@gm_page(Game.REPUTATION)
def call_off(request: SeatRequest, review: str) -> HttpResponse:
    return action_page(
        request,
        services.call_off,
        title=f"Call off {row_in(request.campaign, Review, review)}",
        lead="This discards the review and your decisions. The act goes on, with its saved events.",
        submit="Call it off",
        then=at(request.campaign, "table"),
        back=at(request.campaign, "review", review),
    )


@prepared
def _last_unfinished(campaign: Campaign) -> QuerySet[Review]:
    unfinished = Review.objects.filter(campaign=campaign).exclude(status=Status.COMMITTED)
    return unfinished.order_by("-act_number")[:1]


@finds_loose_ends(Game.REPUTATION)
def waiting_review(campaign: Campaign) -> Iterator[LooseEnd]:
    review = first(_last_unfinished(campaign))
    if review and review.act_number == current_act(campaign).number:
        state = "ready" if review.status == Status.DRAFT else "being prepared"
        text = f"The review of {act_name(review.act_number)} is {state}"
        yield LooseEnd(text, at(campaign, "review", review.key))


_REVIEW = "reputation/reviews/<key:review>/"
gm_urls = [
    path(_REVIEW, sheet, name="review"),
    path(f"{_REVIEW}rest/", tap_view(services.decide_rest), name="decide-rest"),
    path(f"{_REVIEW}refresh/", tap_view(services.refresh), name="refresh-review"),
    path(f"{_REVIEW}commit/", tap_view(services.commit), name="commit-review"),
    path(f"{_REVIEW}call-off/", call_off, name="call-off-review"),
    path("reputation/review-lines/<key:item>/", edit, name="edit-item"),
    path(
        "reputation/review-lines/<key:item>/decide/",
        tap_view(services.decide, TapForm),
        name="decide-item",
    ),
]
