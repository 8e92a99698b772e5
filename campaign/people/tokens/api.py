from datetime import datetime
from typing import Any, TypedDict

from django.db.models import QuerySet
from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import Endpoint
from campaign.api.paging import Paged, microseconds, one_row
from campaign.api.parsing import Key, StrictSerializer, parse
from campaign.core.accounts.models import Token
from campaign.core.journal.actions import check_request_key
from campaign.core.refusals import Denied
from campaign.people.tokens import services


class TokenRow(TypedDict):
    id: str
    name: str
    campaign: str | None
    read_only: bool
    created_at: datetime


class NewToken(TokenRow):
    token: str


class TokenBody(StrictSerializer):
    name = serializers.CharField()
    campaign = Key(required=False, allow_null=True, help_text="Limits it to this campaign.")
    read_only = serializers.BooleanField(required=False)  # type: ignore[assignment]


class TokenCall(Endpoint):
    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if self.token.campaign_id or self.token.read_only:
            raise Denied("A limited token cannot manage tokens.")


class Tokens(Paged, TokenCall):
    """The caller's API tokens. Only the call that makes one gives its secret, as `token`."""

    idempotent = True
    body = TokenBody
    shape = TokenRow
    position = "made"

    def rows(self, **filters: Any) -> QuerySet[Token]:
        return self.user.tokens.annotate(made=microseconds("created_at"))

    def post(self, request: Request) -> Response:
        check_request_key(self.request_key)
        _, bearer = request.headers["Authorization"].split()
        seed = self.request_key and f"{bearer} {self.request_key}"
        token, secret = services.create_token(self.user, seed, **parse(self.body, request.data))
        row = one_row(self.rows().filter(id=token.id), self.columns) or {}
        return Response({**row, "token": secret}, 201)

    def answers(self, method: str) -> dict[int, Any]:
        return {201: NewToken} if method == "POST" else super().answers(method)


class Revoke(TokenCall):
    """Revoke a token. It stops working at once."""

    def delete(self, request: Request, key: str) -> Response:
        services.revoke_token(self.user, key)
        return Response(status=204)

    def answers(self, method: str) -> dict[int, Any]:
        return {204: None}


site_urls = [
    path("tokens/", Tokens.as_view(), name="tokens"),
    path("tokens/<key:key>/", Revoke.as_view(), name="token"),
]
