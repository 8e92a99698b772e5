from typing import Any, TypedDict

from django.db.models import QuerySet, Value
from django.db.models.functions import NullIf
from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import ActionEndpoint, CampaignEndpoint, action_paths
from campaign.api.paging import Columns, Paged
from campaign.api.parsing import OneOf, StrictSerializer
from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.core.rows.keys import key_column
from rules.reputation.ratings import AT_ACT_END, Type
from standing.reputation.api import PAIRED, Paired, one_of
from standing.reputation.queries import by_name
from standing.reputation.review import queries, services
from standing.reputation.review.models import Decision, Exhibit, PlainChange, Review, Status


class ReviewRow(TypedDict):
    id: str
    act: int
    status: Status


class Reviews(Paged, CampaignEndpoint):
    """Each act's review. `acts/current/end/` begins one."""

    game = Game.REPUTATION
    shape = ReviewRow
    computed = {"id": key_column(), "act": "act_number"}

    def rows(self, **_: Any) -> QuerySet[Review]:
        return Review.objects.filter(campaign=self.campaign)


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


class OneReview(CampaignEndpoint):
    """The sheet. Poll it while it is `preparing`."""

    game = Game.REPUTATION
    shape = Sheet

    def get(self, request: Request, campaign: str, review: str) -> Response:
        self.parsed_query()
        sheet = row_in(self.campaign, Review, review)
        items = by_name(sheet.items.all()).values_list(*_ITEM.values())
        return Response(
            {
                "id": sheet.key,
                "act": sheet.act_number,
                "status": sheet.status,
                "out_of_date": queries.later_changes(self.campaign, sheet),
                "items": [dict(zip(_ITEM, values, strict=True)) for values in items],
            }
        )


class ReviewChangeBody(StrictSerializer):
    effect = one_of(AT_ACT_END)
    steps = serializers.IntegerField(default=1)


class DecideRestBody(StrictSerializer):
    decision = OneOf(Decision)


class DecideBody(DecideRestBody):
    changes = serializers.ListSerializer[ReviewChangeBody](
        child=ReviewChangeBody(), required=False, max_length=services.MOST_CHANGES
    )
    hidden = serializers.BooleanField(required=False)
    version = serializers.IntegerField(required=False)


class Decide(ActionEndpoint):
    service = services.decide
    body = DecideBody


class DecideRest(ActionEndpoint):
    service = services.decide_rest
    body = DecideRestBody


class Refresh(ActionEndpoint):
    service = services.refresh
    created = 202


class Commit(ActionEndpoint):
    service = services.commit


class CallOff(ActionEndpoint):
    service = services.call_off


campaign_urls = [
    path("reviews/", Reviews.as_view(), name="reviews"),
    path("reviews/<key:review>/", OneReview.as_view(), name="review"),
    path("reviews/<key:review>/decide-rest/", DecideRest.as_view(), name="decide-rest"),
    path("reviews/<key:review>/refresh/", Refresh.as_view(), name="refresh-review"),
    *action_paths("reviews/<key:review>/commit/", Commit, "commit-review"),
    path("reviews/<key:review>/call-off/", CallOff.as_view(), name="call-off-review"),
    *action_paths("review-items/<key:item>/decide/", Decide, "decide-item"),
]
