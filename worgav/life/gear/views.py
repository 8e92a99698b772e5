from functools import partial
from typing import Any

from django.forms import model_to_dict
from django.http import HttpResponse

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.web.access import Context, SeatRequest
from campaign.web.actions import action_page
from campaign.web.plugs import ADDITIONS, Addition, panel
from worgav.champions.models import Champion
from worgav.champions.queries import champion_for
from worgav.life.credits.pages import paying_form
from worgav.life.credits.player import purses
from worgav.life.gear import forms, services
from worgav.life.gear.models import Belonging
from worgav.life.gear.player import gear
from worgav.life.guardians.pages import known_of, life_button, life_form, life_page
from worgav.sides import beside, for_gm, for_players


@life_page("shared/worgav/gear.html")
def kit(request: SeatRequest, champion: Champion) -> Context:
    return {
        "items": known_of(request.campaign, champion, gear),
        "purse": known_of(request.campaign, champion, purses),
    }


def buy(request: SeatRequest, character: str) -> HttpResponse:
    return paying_form(
        request,
        character,
        services.buy_gear,
        title="Buy gear for {}",
        submit="Buy",
        then=_origin(request, character),
        previews=True,
    )


def augment(request: SeatRequest, character: str) -> HttpResponse:
    return paying_form(
        request,
        character,
        services.fit_augmentation,
        forms.AugmentForm,
        title="An augmentation for {}",
        lead="It stays with this host. You must have enlisted, and a civilian can have only one.",
        submit="Have it fitted",
        then=_origin(request, character),
        previews=True,
    )


def correct(request: SeatRequest, character: str, item: str) -> HttpResponse:
    who = champion_for(request.seat, character).character
    row = row_in(request.campaign, Belonging.objects.filter(character=who), item)
    return action_page(
        request,
        services.edit_item,
        forms.ItemForm,
        title=f"{who}’s {row}",
        lead="This corrects the sheet. No credits move.",
        initial=model_to_dict(row, ["name", "quantity", "version"]),
        then=beside(request, "gear", character),
    )


def _origin(request: SeatRequest, character: str) -> str:
    """The last step of creation sends people here to shop."""
    return beside(request, "walk" if "walk" in request.GET else "gear", character)


ADDITIONS.add(Addition("Gear", "gear", 50, to=Champion))


@panel(Champion, "gm/worgav/life/gear/of_champion.html", Game.WORGAV, order=50)
def of_champion(request: SeatRequest, champion: Champion) -> dict[str, Any]:
    items = known_of(request.campaign, champion, gear)
    augmented = any(item["number"] for item in items)
    return {"who": champion.character.key, "items": items, "augmented": augmented}


scan = partial(
    life_form,
    service=services.scan,
    form_class=forms.ScanForm,
    title="{} comes to a checkpoint",
    submit="Scan",
    previews=True,
)
PAGES = {
    "champions/<key:character>/gear/": ("gear", kit),
    "champions/<key:character>/gear/buy/": ("gear-buy", buy),
    "champions/<key:character>/gear/augment/": ("gear-augment", augment),
    "champions/<key:character>/gear/drop/": ("gear-drop", life_button(services.drop_item)),
}
player_urls = for_players(PAGES)
gm_urls = for_gm(
    {
        **PAGES,
        "champions/<key:character>/gear/scan/": ("gear-scan", scan),
        "champions/<key:character>/gear/<key:item>/": ("gear-item", correct),
    }
)
