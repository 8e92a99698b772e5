from typing import TYPE_CHECKING

from django.db.models import QuerySet
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request

from campaign.core.accounts.models import Token, User
from campaign.core.refusals import Denied, NotFound
from campaign.core.rows.prepared import first, prepared

if TYPE_CHECKING:
    from rest_framework.views import APIView


@prepared
def _with_digest(digest: str) -> QuerySet[Token]:
    return Token.objects.select_related("user").filter(digest=digest)


class BearerToken(TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[User, Token]:
        token = first(_with_digest(Token.digest_of(key)))
        if token is None:
            raise AuthenticationFailed("This token is unknown, or was revoked.")
        return token.user, token


class WithinScope(BasePermission):
    """Enforces a token's limits: to one campaign, or to reading only."""

    def has_permission(self, request: Request, view: APIView) -> bool:
        token = request.auth
        if not isinstance(token, Token):
            return False
        campaign = view.kwargs.get("campaign")
        writes = request.method not in SAFE_METHODS and getattr(view, "writes", True)
        if token.campaign_id and campaign and campaign != token.campaign_id:
            raise NotFound()
        if writes and token.read_only:
            raise Denied("This token can only read.")
        if writes and token.campaign_id and not campaign:
            raise Denied("This token is limited to one campaign.")
        return True
