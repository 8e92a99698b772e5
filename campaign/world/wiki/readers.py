"""Whose wiki is being read, and its addresses. A GM reads it too, by "View as"."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path
from django.views.decorators.http import require_safe

from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.characters.models import Character
from campaign.core.players.projection import project, viewer_in
from campaign.web.access import SeatRequest, at, gm_page, player_page
from campaign.world.pictures.addresses import player_url
from campaign.world.pictures.models import Size


@dataclass(frozen=True)
class Reader:
    campaign: Campaign
    # The names of their characters, by id, oldest first.
    characters: dict[str, str]
    # The seat or character whose view a GM is looking at.
    viewed_as: Seat | Character | None = None
    # True in a download, which holds every page at once and has no server behind it.
    offline: bool = False
    # In a download: each picture as a `data:` address, by its key.
    embedded: Mapping[str, str] = field(default_factory=dict)

    @property
    def ids(self) -> list[str]:
        return list(self.characters)

    def url(self, route: str, *keys: str) -> str:
        """The path of a page that `reader_paths` made."""
        if self.offline:
            return f"#{'-'.join((route, *keys))}"
        if self.viewed_as:
            return at(self.campaign, f"view-as-{route}", self.viewed_as.key, *keys)
        return at(self.campaign, route, *keys)

    def picture_url(self, key: str, size: str = Size.PAGE) -> str | None:
        return self.embedded.get(key) if self.offline else player_url(self.campaign, key, size)


def reader_of(seat: Seat) -> Reader:
    return Reader(seat.campaign, project(seat.campaign, seat, only=()).characters)


def reader_viewed_as(campaign: Campaign, key: str) -> Reader:
    viewer = viewer_in(campaign, key)
    return Reader(campaign, project(campaign, viewer, only=()).characters, viewer)


def reader_paths(
    *routes: tuple[str, Callable[..., HttpResponse], str],
) -> tuple[list[URLPattern], list[URLPattern]]:
    """A feature's `player_urls` and `gm_urls`, for views that take a request and a `Reader`."""

    def own(request: SeatRequest, view: Callable[..., HttpResponse], **url: Any) -> HttpResponse:
        return view(request, reader_of(request.seat), **url)

    def viewed(
        request: SeatRequest, view: Callable[..., HttpResponse], viewer: str, **url: Any
    ) -> HttpResponse:
        return view(request, reader_viewed_as(request.campaign, viewer), **url)

    for_player, for_gm = player_page()(require_safe(own)), gm_page()(require_safe(viewed))
    return (
        [path(route, for_player, {"view": view}, name=name) for route, view, name in routes],
        [
            path(f"view-as/<key:viewer>/{route}", for_gm, {"view": view}, name=f"view-as-{name}")
            for route, view, name in routes
        ],
    )


def render_for(
    request: SeatRequest, reader: Reader, template: str, context: dict[str, Any]
) -> HttpResponse:
    """For a template that extends `player/world/wiki/base.html`."""
    return render(request, template, {"reader": reader, **context})
