"""View decorators that check access: `gm_page` for GMs, and `player_page` for any member."""

from collections.abc import Callable, Mapping
from functools import cache, wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import (
    HttpResponseClientRedirect,
    HttpResponseClientRefresh,
    reswap,
    trigger_client_event,
)
from django_htmx.middleware import HtmxDetails

from campaign.core.accounts.models import User
from campaign.core.campaigns.models import Campaign, Game, Seat
from campaign.core.campaigns.seating import note_activity, seat_at
from campaign.core.players.projection import edition
from campaign.core.refusals import NotFound
from campaign.core.rows.keys import KEY_LENGTH

View = Callable[..., HttpResponse]
Context = Mapping[str, Any]
# Called with the request and the campaign's key. It may return a response to replace the 404.
Unseated = Callable[[Any, str], HttpResponse | None]


class AccountRequest(HttpRequest):
    user: User


class SeatRequest(HttpRequest):
    campaign: Campaign
    seat: Seat
    htmx: HtmxDetails
    # Changes whenever what this page shows may have changed.
    edition: str


def gm_page(game: Game | None = None) -> Callable[[View], View]:
    return _campaign_page(game, gm=True, edition_for=lambda seat: str(seat.campaign.serial))


def player_page(
    game: Game | None = None, unseated: Unseated | None = None, *, visit: bool = True
) -> Callable[[View], View]:
    """`visit` is False for what an open page asks for by itself, which is no sign of activity."""
    return _campaign_page(
        game,
        gm=False,
        edition_for=lambda seat: edition(seat.digests),
        unseated=unseated,
        visit=visit,
    )


def shows(template: str) -> Callable[[Callable[..., Context]], View]:
    """For a page that takes no posts. Its view returns the context. This checks no access."""

    def decorate(view: Callable[..., Context]) -> View:
        @wraps(view)
        def page(request: SeatRequest, *args: Any, **url: Any) -> HttpResponse:
            return render(request, template, view(request, *args, **url))

        return require_safe(page)

    return decorate


def gm_shows(template: str, game: Game | None = None) -> Callable[[Callable[..., Context]], View]:
    """`gm_page` and `shows` together."""
    return lambda view: gm_page(game)(shows(template)(view))


def site_page(view: View) -> View:
    """A page outside any campaign. Put `login_required` on it unless it is for strangers too."""

    @wraps(view)
    def page(request: HttpRequest, **url: Any) -> HttpResponse:
        try:
            return view(request, **url)
        except NotFound as missing:
            raise Http404 from missing

    return require_http_methods(["GET", "HEAD", "POST"])(page)


def home_of(seat: Seat) -> str:
    return at(seat.campaign, "table" if seat.is_gm else "play")


def at(campaign: Campaign, name: str, *keys: str) -> str:
    """The path of one of the campaign's pages."""
    return _path_with_gaps(name, len(keys)).format(campaign.id, *keys)


@cache
def _path_with_gaps(name: str, gaps: int) -> str:
    """Cached as a format string: `reverse` is slow, and a page can have hundreds of links."""
    # Digits match the key, slug and int converters alike.
    gap = "9" * KEY_LENGTH
    return reverse(name, args=[gap] * (gaps + 1)).replace(gap, "{}")


def _campaign_page(
    game: Game | None,
    *,
    gm: bool,
    edition_for: Callable[[Seat], str],
    unseated: Unseated | None = None,
    visit: bool = True,
) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def page(request: SeatRequest, campaign: str, **url: Any) -> HttpResponse:
            if not request.user.is_authenticated:
                if request.htmx:
                    return HttpResponseClientRefresh()
                return redirect_to_login(request.get_full_path())
            try:
                request.seat = seat_at(campaign, request.user, game, gm=gm)
                request.campaign = request.seat.campaign
                # An open page polls its own URL, and sends the edition that it is showing.
                seen = request.headers.get("X-Seen")
                if seen is None and visit:
                    note_activity(request.seat)
                request.edition = edition_for(request.seat)
                if seen and seen == request.edition:
                    return HttpResponse(status=204)
                return _with_htmx_redirect(request, view(request, **url))
            except NotFound as missing:
                if unseated and (answer := unseated(request, campaign)):
                    return answer
                raise Http404 from missing

        return page

    return decorate


def _with_htmx_redirect(request: SeatRequest, response: HttpResponse) -> HttpResponse:
    """Have htmx load a redirect as a new page. Otherwise it would follow it in the background.

    A form in a sheet leads nowhere: the sheet closes, and the page beneath it stays.
    """
    if not (request.htmx and request.method == "POST" and response.status_code == 302):
        return response
    if "X-Sheet" in request.headers:
        return reswap(messages_and_refresh(request), "none")
    return HttpResponseClientRedirect(response["Location"])


def messages_and_refresh(
    request: SeatRequest, fragment: str = "", status: int = 200
) -> HttpResponse:
    toasts = render_to_string("shared/toasts.html", {"swap": True}, request)
    return trigger_client_event(HttpResponse(fragment + toasts, status=status), "changed")
