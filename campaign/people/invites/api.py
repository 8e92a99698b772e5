from datetime import datetime
from typing import Any, TypedDict

from django.db.models import QuerySet
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint, Endpoint, Written
from campaign.api.paging import Paged, one_row
from campaign.api.parsing import parse
from campaign.api.signatures import serializer_for
from campaign.core.campaigns.models import Role
from campaign.core.rows.keys import key_column, key_of
from campaign.people.invites import queries, services
from campaign.people.invites.links import link_to
from campaign.people.invites.models import Invite


class InviteRow(TypedDict):
    id: str
    role: Role
    character: str | None
    made_by: str
    expires_at: datetime


class NewInvite(InviteRow, Written):
    code: str
    url: str


class Invites(Paged, CampaignEndpoint):
    """The open invites. Each admits one person. Its code is returned only when it is created."""

    body = serializer_for(services.create_invite.service, "InviteBody")
    responses = {"POST": {201: NewInvite}}
    shape = InviteRow
    computed = {name: key_column(name) for name in ("id", "character", "made_by")}

    def rows(self, **filters: Any) -> QuerySet[Invite]:
        return queries.open_invites(self.campaign)

    def post(self, request: Request, campaign: str) -> Response:
        entry = services.create_invite(self.actor, **parse(self.body, request.data))
        made = Invite.objects.filter(id=self.campaign.id_of(entry.result["id"]))
        invite, row = made.get(), one_row(made, self.columns)
        handed = {"code": invite.code, "url": link_to(request, invite)}
        return Response({**row, **handed, "entry": entry.key}, 201)


class Revoke(CampaignEndpoint):
    """Revoke an invite that nobody has used."""

    shape = Written

    def delete(self, request: Request, campaign: str, key: str) -> Response:
        return Response({"entry": services.revoke_invite(self.actor, key=key).key})


class Seated(TypedDict):
    id: str
    campaign: str
    role: Role
    character: str | None


class Accept(Endpoint):
    """Join, playing the invite's character if it names one. Accepting again changes nothing."""

    responses = {"POST": {201: Seated}}

    def post(self, request: Request, code: str) -> Response:
        parse(self.body, request.data)
        character = queries.invite_with(code, self.user).character_id
        seat = services.accept(self.user, code)
        seated = {"id": seat.key, "campaign": seat.campaign_id, "role": seat.role}
        return Response({**seated, "character": character and key_of(character)}, 201)


campaign_urls = [
    path("invites/", Invites.as_view(), name="invites"),
    path("invites/<key:key>/", Revoke.as_view(), name="invite"),
]
site_urls = [path("invites/<slug:code>/accept/", Accept.as_view(), name="accept-invite")]
