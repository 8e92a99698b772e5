"""Whether a request comes from an account, judged by its headers before its body is taken in."""

from contextlib import suppress
from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.core.handlers.wsgi import WSGIRequest
from django.db import close_old_connections
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from campaign.api.tokens import BearerToken
from campaign.core.refusals import Refusal
from campaign.web.middleware import session_key


class NotSignedIn(Refusal):
    code, status = "not_authenticated", 401


def account_of(environ: dict[str, Any]) -> str:
    """The account's id. This only lets a large body in: the view still decides who may do what."""
    request = WSGIRequest(environ)
    try:
        with suppress(AuthenticationFailed):
            if found := BearerToken().authenticate(Request(request)):
                return str(found[0].pk)
        if account := SessionStore(session_key(request)).get(SESSION_KEY):
            return str(account)
    finally:
        close_old_connections()
    raise NotSignedIn("The request is too large to send without signing in or a valid token.")
