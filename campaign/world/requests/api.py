from collections.abc import Iterable
from typing import Any

from django.urls import path

from campaign.api.endpoints import ActionEndpoint, CampaignEndpoint, action_paths
from campaign.api.paging import Paged, PageQuery
from campaign.api.parsing import OneOf
from campaign.core.rows.keys import key_of
from campaign.world.requests import services
from campaign.world.requests.kinds import REQUEST_KINDS
from campaign.world.requests.models import PlayerRequest, RequestStatus
from campaign.world.requests.player import OwnRequest, own_request
from campaign.world.wiki.api import FURTHEST
from campaign.world.wiki.readers import reader_of


class RequestRow(OwnRequest):
    character: str
    kind: str
    # Null for a player, who has its name in `title`.
    subject: str | None
    item: str


class RequestQuery(PageQuery):
    status = OneOf(RequestStatus, required=False)


class Requests(Paged, CampaignEndpoint):
    """Players' requests, oldest first. A player gets only those of their own characters."""

    for_players = True
    query = RequestQuery
    shape = RequestRow
    only_own = False

    def page(self, cursor: int | None, count: int, **filters: Any) -> Iterable[tuple[int, Any]]:
        rows = PlayerRequest.objects.filter(campaign=self.campaign, **filters).order_by("serial")
        if self.only_own or not self.seat.is_gm:
            rows = rows.filter(character__in=reader_of(self.seat).ids)
        # The cursor counts rows. A serial's gaps would show what is hidden.
        start = min(cursor or 0, FURTHEST)
        return enumerate(map(self._shown, rows[start : start + count]), start + 1)

    def _shown(self, row: PlayerRequest) -> RequestRow:
        # A merge moves the subject, which a player must not see.
        subject = key_of(row.subject_id) if row.subject_id and self.seat.is_gm else None
        who = key_of(row.character_id)
        return RequestRow(
            **own_request(row), character=who, kind=row.kind, subject=subject, item=row.item
        )


class MyRequests(Requests, ActionEndpoint):
    """The requests of the caller's characters, oldest first."""

    service = services.make_request
    only_own = True


_OWN, _ANY = "me/requests/<key:player_request>", "requests/<key:player_request>"

campaign_urls = [
    *action_paths("me/requests/", MyRequests, "my-requests", preview=False),
    *action_paths(f"{_OWN}/correct/", services.correct_request, "request-correct", preview=False),
    *action_paths(
        f"{_OWN}/withdraw/", services.withdraw_request, "request-withdraw", preview=False
    ),
    path("requests/", Requests.as_view(), name="requests"),
    *action_paths(f"{_ANY}/answer/", services.answer_request, "request-answer"),
    *(
        route
        for kind in REQUEST_KINDS
        if kind.approve
        for route in action_paths(f"{_ANY}/{kind.name}/", kind.approve, f"request-{kind.name}")
    ),
]
