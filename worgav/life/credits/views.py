from functools import partial
from typing import Any

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from campaign.core.campaigns.models import Game
from campaign.web.access import SeatRequest
from campaign.web.paging import page_of
from campaign.web.plugs import panel
from worgav.champions.models import Champion
from worgav.champions.queries import champion_for
from worgav.life.credits.pages import paying_form
from worgav.life.credits.player import known_payment, ledger_of, purses
from worgav.life.credits.services import adjust_credits
from worgav.life.guardians.pages import known_of, life_page
from worgav.sides import for_gm, for_players


@require_safe
def ledger(request: SeatRequest, character: str) -> HttpResponse:
    champion = champion_for(request.seat, character)
    page = page_of(request, ledger_of(champion.character_id))
    lines = list(map(known_payment, page.rows))
    return life_page(request, champion, "shared/worgav/ledger.html", page=page, lines=lines)


@panel(Champion, "gm/worgav/life/credits/of_champion.html", Game.WORGAV, order=60)
def of_champion(request: SeatRequest, champion: Champion) -> dict[str, Any]:
    return {"who": champion.character.key, "purse": known_of(request.campaign, champion, purses)}


adjust = partial(paying_form, service=adjust_credits, title="Pay or charge {}", previews=True)
PAGES = {"champions/<key:character>/ledger/": ("ledger", ledger)}
player_urls = for_players(PAGES)
gm_urls = for_gm({**PAGES, "champions/<key:character>/credits/": ("credits-adjust", adjust)})
