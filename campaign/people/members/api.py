from typing import Any, TypedDict

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import OuterRef, QuerySet
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint, Lookup, Written, action_paths
from campaign.api.paging import Columns, Paged, one_row
from campaign.api.parsing import parse
from campaign.api.signatures import serializer_for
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
    """The campaign's members. To give somebody a character, set that character's `player`."""

    shape = MemberRow
    computed = _COLUMNS

    def rows(self, **filters: Any) -> QuerySet[Seat]:
        return members(self.campaign)


class Member(Lookup):
    """One member. The campaign's main GM cannot be removed or made a player."""

    shape = MemberRow
    body = serializer_for(services.edit_member.service, "MemberEditBody", without=["key"])
    responses = {"PATCH": {200: (MemberRow, Written)}, "DELETE": {200: Written}}

    def look_up(self, key: str) -> dict[str, Any]:
        return self._row(key)

    def patch(self, request: Request, campaign: str, key: str) -> Response:
        entry = services.edit_member(self.actor, key=key, **parse(self.body, request.data))
        return Response({**self._row(key), "entry": entry.key})

    def delete(self, request: Request, campaign: str, key: str) -> Response:
        return Response({"entry": services.remove_member(self.actor, key=key).key})

    def _row(self, key: str) -> dict[str, Any]:
        return one_row(members(self.campaign).filter(id=self.campaign.id_of(key)), _COLUMNS)


class Leave(CampaignEndpoint):
    """Leave the campaign. Rejoining needs a new invite. Leaving again changes nothing."""

    for_players = True
    # Request keys belong to a seat, and the caller no longer has one.
    idempotent = False
    responses = {"POST": {204: None}}

    def post(self, request: Request, campaign: str) -> Response:
        parse(self.body, request.data)
        services.remove_member(self.actor, key=self.seat.key)
        return Response(status=204)

    def handle_exception(self, error: Exception) -> Response:
        unseated = isinstance(error, NotFound) and self.request.method == "POST"
        if unseated and services.has_left(self.kwargs["campaign"], self.user.pk):
            return Response(status=204)
        return super().handle_exception(error)


campaign_urls = [
    path("members/", Members.as_view(), name="members"),
    path("members/<key:key>/", Member.as_view(), name="member"),
    *action_paths("members/<key:key>/hand-on/", services.hand_on, "member-hand-on", preview=False),
    path("leave/", Leave.as_view(), name="leave"),
]
