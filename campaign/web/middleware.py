from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse
from django.middleware.gzip import GZipMiddleware

from campaign.core.outages import outage
from campaign.core.refusals import Refusal
from campaign.web.errors import refuse

View = Callable[[HttpRequest], HttpResponse]

# A key in `request.META`: the reason why `campaign.ops.front` refused the request.
TURNED_AWAY = "tablekeep.turned_away"
# The first release gave every installation's cookie this name.
SHARED_COOKIE = "sessionid"
# For a picture: a browser may keep it, but must ask before it shows it again.
REVALIDATE = "private, no-cache"


def no_store(get_response: View) -> View:
    """Keep pages out of the browser's cache, because laptops get passed around the table."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.get("Cache-Control") != REVALIDATE:
            response["Cache-Control"] = "no-store"
        return response

    return middleware


def redirect_for_now(get_response: View) -> View:
    """Make the redirect to https temporary, because a browser remembers a 301 forever."""
    if not settings.SECURE_SSL_REDIRECT:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code == 301 and not request.is_secure():
            response.status_code, response["Cache-Control"] = 307, "no-store"
        return response

    return middleware


def turn_away(get_response: View) -> View:
    """Respond to a request that `campaign.ops.front` refused, without calling a view."""

    def middleware(request: HttpRequest) -> HttpResponse:
        reason = request.META.get(TURNED_AWAY)
        if reason is None:
            return get_response(request)
        if outage(reason) or not isinstance(reason, Refusal):
            raise reason  # logged and answered as it would be from a view
        response = refuse(request, reason)
        response["Connection"] = "close"  # the rest of the body will not be read
        if response.status_code == 401:
            response["WWW-Authenticate"] = "Bearer"
        return response

    return middleware


def session_key(request: HttpRequest) -> str | None:
    return request.COOKIES.get(settings.SESSION_COOKIE_NAME) or request.COOKIES.get(SHARED_COOKIE)


def rename_session_cookie(get_response: View) -> View:
    """Accept the first release's cookie. It is not deleted: another installation may own it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if settings.SESSION_COOKIE_NAME in request.COOKIES or not (key := session_key(request)):
            return get_response(request)
        session = request.session = type(request.session)(key)
        response = get_response(request)
        if session.accessed and session.session_key:  # a key that is not ours is dropped when read
            session.modified = True
        return response

    return middleware


class CompressedPages(GZipMiddleware):
    """Pages, styles and scripts. The API's answers are left alone, and keep their strong ETags."""

    def process_response(self, request: HttpRequest, response: Any) -> Any:
        kinds = ("text/html", "text/css", "text/javascript")
        wanted = response.get("Content-Type", "").startswith(kinds) and response.status_code != 206
        return super().process_response(request, response) if wanted else response
