from functools import partial

from campaign.web.access import Context, SeatRequest
from campaign.web.paging import page_of
from worgav.champions.models import Champion
from worgav.life.credits.pages import paying_form
from worgav.life.credits.player import known_payment, ledger_of, purses
from worgav.life.credits.services import adjust_credits
from worgav.life.guardians.pages import champion_panel, life_page
from worgav.sides import for_gm, for_players


@life_page("shared/worgav/ledger.html")
def ledger(request: SeatRequest, champion: Champion) -> Context:
    page = page_of(request, ledger_of(champion.character_id))
    lines = list(map(known_payment, page.rows))
    return {"page": page, "lines": lines}


adjust = partial(paying_form, service=adjust_credits, title="Pay or charge {}", previews=True)
champion_panel("life/credits/of_champion.html", 60, purse=purses)

PAGES = {"champions/<key:character>/ledger/": ("ledger", ledger)}
player_urls = for_players(PAGES)
gm_urls = for_gm({**PAGES, "champions/<key:character>/credits/": ("credits-adjust", adjust)})
