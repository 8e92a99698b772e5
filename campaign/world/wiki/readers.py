"""Whose pages are being read, and their addresses. A GM reads them too, by "View as"."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path
from django.views.decorators.http import require_safe

from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.characters.models import Character
from campaign.core.players.projection import project, viewer_in
from campaign.core.refusals import NotFound
from campaign.core.rows.keys import key_of
from campaign.web.access import SeatRequest, at, gm_page, player_page
from campaign.world.pictures.addresses import player_url
from campaign.world.pictures.models import Size

# In a query string, it switches to the character with that key.
CHOICE = "as"


@dataclass(frozen=True)
class Reader:
    campaign: Campaign
    # Their characters' names, by id, oldest first. The app has one at a time, and the API all.
    characters: dict[str, str]
    # The seat or character whose view a GM is looking at.
    viewed_as: Seat | Character | None = None
    # True in a download, which holds every page at once and has no server behind it.
    offline: bool = False
    # In a download: each picture as a `data:` address, by its key.
    embedded: Mapping[str, str] = field(default_factory=dict)
    # Where `characters` holds only the chosen one: all that they can switch between.
    choices: Mapping[str, str] | None = None

    @property
    def ids(self) -> list[str]:
        return list(self.characters)

    @property
    def playable(self) -> Mapping[str, str]:
        return self.choices or self.characters

    @property
    def key(self) -> str:
        """Of the chosen character. Blank if they have none."""
        return key_of(next(iter(self.characters), ""))

    @property
    def name(self) -> str:
        return next(iter(self.characters.values()), "")

    def only(self, character: str) -> Reader:
        """As that character if it is one of theirs, and otherwise as their oldest."""
        if not (names := self.playable):
            return self
        chosen = character if character in names else next(iter(names))
        return replace(self, characters={chosen: names[chosen]}, choices=names)

    def url(self, route: str, *keys: str) -> str:
        """The path of a page that `reader_paths` made."""
        if self.offline:
            return f"#{'-'.join((route, *keys))}"
        if self.viewed_as:
            return at(self.campaign, _viewed(route), self.viewed_as.key, *keys)
        return at(self.campaign, route, *keys)

    def picture_url(self, key: str, size: str = Size.PAGE) -> str | None:
        return self.embedded.get(key) if self.offline else player_url(self.campaign, key, size)


def reader_of(seat: Seat) -> Reader:
    return Reader(seat.campaign, project(seat.campaign, seat, only=()).characters)


def reader_viewed_as(campaign: Campaign, key: str) -> Reader:
    viewer = viewer_in(campaign, key)
    return Reader(campaign, project(campaign, viewer, only=()).characters, viewer)


def reader_in(request: SeatRequest, whole: Reader | None = None) -> Reader:
    """As the character that the address names or, failing that, the one last chosen."""
    reader = whole or reader_of(request.seat)
    if len(reader.characters) < 2:
        return reader
    assert request.resolver_match
    key = request.GET.get(CHOICE) or request.resolver_match.kwargs.get("character", "")
    if (asked := request.campaign.id_of(key)) in reader.characters:
        return _remembered(request, reader.only(asked))
    return reader.only(request.session.get(_session_key(request, reader), ""))


def _session_key(request: SeatRequest, reader: Reader) -> str:
    return f"playing {(reader.viewed_as or request.seat).id}"


def _remembered(request: SeatRequest, reader: Reader) -> Reader:
    """A poll chooses nothing, or a window that was left open would switch back."""
    key, [chosen] = _session_key(request, reader), reader.ids
    if "X-Seen" not in request.headers and request.session.get(key) != chosen:
        request.session[key] = chosen
    return reader


def _answer(
    request: SeatRequest, view: Callable[..., HttpResponse], whole: Reader, url: Mapping[str, Any]
) -> HttpResponse:
    """A page that only another of their characters knows opens as that character."""
    reader = reader_in(request, whole)
    try:
        return view(request, reader, **url)
    except NotFound:
        for other in (whole.only(pk) for pk in whole.ids if pk not in reader.characters):
            with suppress(NotFound):
                response = view(request, other, **url)
                _remembered(request, other)
                return response
        raise


def _viewed(route: str) -> str:
    return "view-as" if route == "play" else f"view-as-{route}"


def reader_paths(
    *routes: tuple[str, Callable[..., HttpResponse], str],
) -> tuple[list[URLPattern], list[URLPattern]]:
    """A feature's `player_urls` and `gm_urls`, for views that take a request and a `Reader`."""

    def own(request: SeatRequest, view: Callable[..., HttpResponse], **url: Any) -> HttpResponse:
        return _answer(request, view, reader_of(request.seat), url)

    def viewed(
        request: SeatRequest, view: Callable[..., HttpResponse], viewer: str, **url: Any
    ) -> HttpResponse:
        return _answer(request, view, reader_viewed_as(request.campaign, viewer), url)

    for_player, for_gm = player_page()(require_safe(own)), gm_page()(require_safe(viewed))
    return (
        [path(route, for_player, {"view": view}, name=name) for route, view, name in routes],
        [
            path(f"view-as/<key:viewer>/{route}", for_gm, {"view": view}, name=_viewed(name))
            for route, view, name in routes
        ],
    )


def render_for(
    request: SeatRequest, reader: Reader, template: str, context: dict[str, Any]
) -> HttpResponse:
    """For a template that extends `player/base.html`."""
    return render(request, template, {"reader": reader, **context})
