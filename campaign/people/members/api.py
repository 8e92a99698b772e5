from typing import Any, TypedDict

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import OuterRef, QuerySet
from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import ActionEndpoint, CampaignEndpoint, Written
from campaign.api.paging import Columns, Paged, one_row
from campaign.api.parsing import OneOf, StrictSerializer, parse
from campaign.core.campaigns.models import Role, Seat
from campaign.core.campaigns.seating import members
from campaign.core.characters.models import Character
from campaign.core.refusals import NotFound
from campaign.core.rows.keys import key_column
from campaign.people.members import services


class MemberRow(TypedDict):
    id: str
    name: str
    account: str
    role: Role
    is_owner: bool
    characters: list[str]
    version: int


_played = Character.objects.filter(player=OuterRef("id"), archived=False).order_by("serial")
_COLUMNS: Columns = {
    **{name: name for name in MemberRow.__annotations__},
    "id": key_column(),
    "account": "user__username",
    "characters": ArraySubquery(_played.values_list(key_column())),
}


class Members(Paged, CampaignEndpoint):
    """Who sits at the table. To give somebody a character, set that character's `player`."""

    shape = MemberRow
    computed = _COLUMNS

    def rows(self, **filters: Any) -> QuerySet[Seat]:
        return members(self.campaign)


class MemberEditBody(StrictSerializer):
    name = serializers.CharField(required=False)
    role = OneOf(Role, required=False)
    version = serializers.IntegerField(required=False)


class Member(CampaignEndpoint):
    """One member. The campaign's own GM can be neither removed nor made a player."""

    body = MemberEditBody

    def get(self, request: Request, campaign: str, key: str) -> Response:
        self.parsed_query()
        return Response(self._row(key))

    def patch(self, request: Request, campaign: str, key: str) -> Response:
        entry = services.edit_member(self.actor, key=key, **parse(self.body, request.data))
        return Response({**self._row(key), "entry": entry.key})

    def delete(self, request: Request, campaign: str, key: str) -> Response:
        return Response({"entry": services.remove_member(self.actor, key=key).key})

    def answers(self, method: str) -> dict[int, Any]:
        return {200: {"GET": MemberRow, "PATCH": (MemberRow, Written), "DELETE": Written}[method]}

    def _row(self, key: str) -> dict[str, Any]:
        row = one_row(members(self.campaign).filter(id=self.campaign.id_of(key)), _COLUMNS)
        if row is None:
            raise NotFound()
        return row


class HandOn(ActionEndpoint):
    service = services.hand_on


class Leave(CampaignEndpoint):
    """Give up one's own seat. Only a new invite brings it back. Leaving again changes nothing."""

    for_players = True
    # There is no seat left to repeat it from.
    idempotent = False

    def post(self, request: Request, campaign: str) -> Response:
        parse(self.body, request.data)
        services.remove_member(self.actor, key=self.seat.key)
        return Response(status=204)

    def handle_exception(self, error: Exception) -> Response:
        unseated = isinstance(error, NotFound) and self.request.method == "POST"
        if unseated and services.has_left(self.kwargs["campaign"], self.user.pk):
            return Response(status=204)
        return super().handle_exception(error)

    def answers(self, method: str) -> dict[int, Any]:
        return {204: None}


campaign_urls = [
    path("members/", Members.as_view(), name="members"),
    path("members/<key:key>/", Member.as_view(), name="member"),
    path("members/<key:key>/hand-on/", HandOn.as_view(), name="member-hand-on"),
    path("leave/", Leave.as_view(), name="leave"),
]
