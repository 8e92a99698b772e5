from functools import partial
from typing import Any

from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.games.codex.sentimental import services
from campaign.games.codex.sentimental.models import SentimentalItem
from campaign.games.codex.sentimental.queries import kept_by, with_lines
from campaign.web.access import SeatRequest, gm_page
from campaign.web.actions import action_page
from campaign.web.lists.display import url_of
from campaign.web.plugs import panel
from campaign.web.signatures import form_for
from rules.codex.sentimental import Item


class AccrualForm(form_for(services.accrue, "item")):  # type: ignore[misc]
    def __init__(self, data: Any, *, item: Item, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        self.fields["line"].choices = [(line.value, line.label) for line in item.lines]
        self.fields["line"].initial = item.lines[0]


@gm_page(Game.CODEX)
def accrue(request: SeatRequest, item: str) -> HttpResponse:
    row = row_in(request.campaign, SentimentalItem, item)
    return action_page(
        request,
        services.accrue,
        partial(AccrualForm, item=Item(row.kind)),
        title=f"Add Sentimental Value to {row}",
        submit="Accrue",
        previews=True,
        then=url_of(request.campaign, row.character),
    )


@panel(Character, "gm/games/codex/sentimental.html", Game.CODEX, order=63)
def of_character(request: SeatRequest, character: Character) -> dict[str, Any] | None:
    items = with_lines(kept_by([character.id]))
    return {"character": character, "items": items} if items else None


@panel(SentimentalItem, "gm/games/codex/sentimental.html#items", Game.CODEX)
def of_item(request: SeatRequest, item: SentimentalItem) -> dict[str, Any]:
    return {"items": with_lines([item]), "alone": True}


gm_urls = [path("sentimental-items/<key:item>/accrue/", accrue, name="sentimental-accrue")]
