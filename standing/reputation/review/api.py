from typing import Any, TypedDict

from django.db.models import Value
from django.db.models.functions import NullIf
from django.urls import path

from campaign.api.endpoints import ActionEndpoint, Lookup, action_paths
from campaign.api.paging import Columns, ModelPages
from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from rules.reputation.ratings import Type
from standing.reputation.api import PAIRED, Paired
from standing.reputation.queries import by_name
from standing.reputation.review import queries, services
from standing.reputation.review.models import Decision, Exhibit, PlainChange, Review, Status


class ReviewRow(TypedDict):
    id: str
    act: int
    status: Status


class Reviews(ModelPages):
    """Each act's review. `acts/current/end/` begins one."""

    game = Game.REPUTATION
    model = Review
    shape = ReviewRow
    computed = {"act": "act_number"}


class ItemRow(Paired):
    # Both are null for a new entry that the act implies.
    type: Type | None
    rating: int | None
    evidence: list[Exhibit]
    more_evidence: int
    idle_acts: int
    proposal: list[PlainChange]
    reason: str
    decision: Decision | None
    changes: list[PlainChange]
    hidden: bool
    reopened: bool
    version: int


class Sheet(ReviewRow):
    # How many lines play has changed since the sheet was prepared.
    out_of_date: int
    items: list[ItemRow]


_ITEM: Columns = {
    **{name: name for name in ItemRow.__annotations__},
    **PAIRED,
    **{name: NullIf(name, Value("")) for name in ("type", "decision")},
}


class OneReview(Lookup):
    """The sheet. Poll it while it is `preparing`."""

    game = Game.REPUTATION
    shape = Sheet

    def look_up(self, review: str) -> dict[str, Any]:
        sheet = row_in(self.campaign, Review, review)
        items = by_name(sheet.items.all()).values_list(*_ITEM.values())
        return {
            "id": sheet.key,
            "act": sheet.act_number,
            "status": sheet.status,
            "out_of_date": queries.later_changes(self.campaign, sheet),
            "items": [dict(zip(_ITEM, values, strict=True)) for values in items],
        }


class Refresh(ActionEndpoint):
    service = services.refresh
    created = 202


_REVIEW = "reviews/<key:review>/"
campaign_urls = [
    path("reviews/", Reviews.as_view(), name="reviews"),
    path(_REVIEW, OneReview.as_view(), name="review"),
    *action_paths(f"{_REVIEW}decide-rest/", services.decide_rest, "decide-rest", preview=False),
    *action_paths(f"{_REVIEW}refresh/", Refresh, "refresh-review", preview=False),
    *action_paths(f"{_REVIEW}commit/", services.commit, "commit-review"),
    *action_paths(f"{_REVIEW}call-off/", services.call_off, "call-off-review", preview=False),
    *action_paths("review-items/<key:item>/decide/", services.decide, "decide-item"),
]
