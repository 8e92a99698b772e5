"""What a player knows, as one web page that needs no server."""

import re
from base64 import b64encode
from dataclasses import dataclass
from types import SimpleNamespace

from django.conf import settings
from django.http import HttpResponse
from django.template.loader import render_to_string

from campaign.core.campaigns.models import Seat
from campaign.core.players.player import feed
from campaign.core.players.projection import View, project
from campaign.core.players.sections import templates_of
from campaign.web.files import attachment
from campaign.world.story.player import shared_recaps

STYLESHEETS = (
    "tablekeep.css",
    "frame.css",
    "prose.css",
    "standing.css",
    "worgav.css",
    "base-system.css",
    "turn-order.css",
    "wiki.css",
    "quests.css",
    "stories.css",
    "clocks.css",
    "dice.css",
    "notes.css",
    "requests.css",
)
FONT = "fonts/alegreya-600.woff2"
# An icon is drawn from a file on the server.
ICON = re.compile(r'<svg class="icon.*?</svg>')


@dataclass(frozen=True)
class Keepsake:
    """The subject of panels that add what a player's own page only links to."""

    view: View


def download(seat: Seat) -> HttpResponse:
    """The player's own page, with their whole feed and every recap instead of the latest."""
    campaign = seat.campaign
    view = project(campaign, seat)
    if view.characters:
        view.values["feed"] = list(feed(campaign, list(view.characters), most=None).values())
    view.values["recap"] = None
    context = {
        **templates_of(campaign),
        "known": view.as_json(),
        "keepsake": Keepsake(view),
        "recaps": shared_recaps(campaign)[::-1],
        "stylesheet": _stylesheet(),
        # A stand-in for the request, because the real one would put its CSRF token in the file.
        "request": SimpleNamespace(campaign=campaign, seat=seat),
        "csrf_token": "",
    }
    page = ICON.sub("", render_to_string("player/transfer/exports/keepsake.html", context))
    return attachment(page.encode(), f"{campaign.name} {seat.name}", "html", "text/html")


def _stylesheet() -> str:
    static = settings.ASSETS / "static"
    font = f"data:font/woff2;base64,{b64encode((static / FONT).read_bytes()).decode()}"
    return "".join((static / name).read_text("utf-8") for name in STYLESHEETS).replace(FONT, font)
