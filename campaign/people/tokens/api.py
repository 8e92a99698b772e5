from datetime import datetime
from typing import Any, TypedDict

from django.db.models import QuerySet
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import Endpoint
from campaign.api.paging import Paged, microseconds, one_row
from campaign.api.parsing import parse
from campaign.api.signatures import serializer_for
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


class TokenEndpoint(Endpoint):
    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if self.token.campaign_id or self.token.read_only:
            raise Denied("A limited token cannot manage tokens.")


class Tokens(Paged, TokenEndpoint):
    """The caller's API tokens. A token's secret is returned only when it is created."""

    idempotent = True
    body = serializer_for(services.create_token, "TokenBody")
    responses = {"POST": {201: NewToken}}
    shape = TokenRow
    position = "made"

    def rows(self, **filters: Any) -> QuerySet[Token]:
        return self.user.tokens.annotate(made=microseconds("created_at"))

    def post(self, request: Request) -> Response:
        check_request_key(self.request_key)
        _, bearer = request.headers["Authorization"].split()
        seed = self.request_key and f"{bearer} {self.request_key}"
        token, secret = services.create_token(self.user, seed, **parse(self.body, request.data))
        row = one_row(self.rows().filter(id=token.id), self.columns)
        return Response({**row, "token": secret}, 201)


class Revoke(TokenEndpoint):
    """Revoke a token. It stops working at once."""

    responses = {"DELETE": {204: None}}

    def delete(self, request: Request, key: str) -> Response:
        services.revoke_token(self.user, key)
        return Response(status=204)


site_urls = [
    path("tokens/", Tokens.as_view(), name="tokens"),
    path("tokens/<key:key>/", Revoke.as_view(), name="token"),
]
