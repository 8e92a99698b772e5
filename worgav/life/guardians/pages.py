"""Pages of a Champion's life. The GM and the player share each one.

They show only what a `player` module returns, so one template is safe on both sides.
"""

from collections.abc import Callable
from typing import Any

from django.http import HttpResponse

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.journal.actions import Action
from campaign.web.access import Context, SeatRequest, View, at, shows
from campaign.web.actions import action_page
from campaign.web.forms import CampaignForm
from campaign.web.plugs import panel
from campaign.web.signatures import form_for
from worgav.champions.models import Champion
from worgav.champions.queries import champion_for
from worgav.life.guardians.forms import with_reroll_if_able
from worgav.sections import Projection
from worgav.sides import button, frame, side


def sheet_url(request: SeatRequest, character: str) -> str:
    if side(request):
        return at(request.campaign, "play-me")
    return at(request.campaign, "champion", character)


def known_of[Known](campaign: Campaign, champion: Champion, project: Projection[Known]) -> Known:
    return project(campaign, [champion.character_id])[champion.character_id]


def champion_panel(template: str, order: int, **sections: Projection[Any]) -> None:
    """Add a panel to the GM's page of a Champion, which shows what the player knows."""

    @panel(Champion, f"gm/worgav/{template}", Game.WORGAV, order)
    def shown(request: SeatRequest, champion: Champion) -> dict[str, Any]:
        known = {k: known_of(request.campaign, champion, each) for k, each in sections.items()}
        return {"who": champion.character.key, **known}


def life_page(template: str) -> Callable[[Callable[[SeatRequest, Champion], Context]], View]:
    """`shows`, for a view that takes the Champion whose key is in the URL."""

    def decorate(view: Callable[[SeatRequest, Champion], Context]) -> View:
        @shows(template)
        def page(request: SeatRequest, character: str) -> Context:
            champion = champion_for(request.seat, character)
            key = champion.character.key
            about = {"name": str(champion), "who": key, "sheet_url": sheet_url(request, key)}
            return {**frame(request), **about, **view(request, champion)}

        return page

    return decorate


def life_button(service: Action[...]) -> View:
    return button(service, find=lambda request, character: champion_for(request.seat, character))


def life_form(
    request: SeatRequest,
    character: str,
    service: Action[...],
    form_class: Callable[..., CampaignForm] | None = None,
    *,
    title: str,
    then: str | None = None,
    **options: Any,
) -> HttpResponse:
    """An `action_page` about one Champion, whose name takes the place of `{}` in the title."""
    champion = champion_for(request.seat, character)
    return action_page(
        request,
        service,
        with_reroll_if_able(form_class or form_for(service, "character"), champion),
        title=title.format(champion),
        fixed={"character": character},
        then=then or sheet_url(request, character),
        **frame(request) | options,
    )
