from typing import Any
from urllib.parse import urlencode

from django.db.models import Q
from django.http import HttpResponse
from django.urls import path
from django.utils.functional import SimpleLazyObject

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign, Game
from campaign.core.journal.queries import entries
from campaign.core.lists.listing import Listing
from campaign.games.codex.armoury.lists import ABILITIES, RANKS, TREES, WEAPONS
from campaign.games.codex.attacks import services
from campaign.games.codex.attacks.forms import SIDES, AttackForm
from campaign.games.codex.sheets.lists import BRANCHES, CLASSES, PATHS
from campaign.games.codex.sheets.models import CombatSheet
from campaign.web.access import SeatRequest, at, gm_page
from campaign.web.actions import action_page
from campaign.web.lists.display import url_of
from campaign.web.plugs import CATALOGUES, LINKS, Chapter, Link, panel

LATEST = 8
MOST_HURT = 30
ARMOURY = (WEAPONS, RANKS, ABILITIES, TREES, CLASSES, PATHS, BRANCHES)
# The next attack begins with the same two sides.
KEPT = (*SIDES, *(f"{side}_name" for side in SIDES))

LINKS.add(Link(Chapter.TABLE, "Basic ATTKs", "basic-attacks", Game.CODEX, order=32))
_UNDER = (
    *(listing.slug for listing in ARMOURY),
    "sentimental-items",
    "character-combat-sheets",
    "individual-combat-sheets",
)
LINKS.add(
    Link(
        Chapter.SETTINGS,
        "Armoury",
        WEAPONS.slug,
        Game.CODEX,
        order=46,
        covers=_UNDER,
        group=CATALOGUES,
    )
)


@gm_page(Game.CODEX)
def attack(request: SeatRequest) -> HttpResponse:
    campaign = request.campaign
    kept = urlencode({name: request.POST[name] for name in KEPT if request.POST.get(name)})
    latest = entries(campaign, kind=services.basic_attack.kind, undone=False)
    return action_page(
        request,
        services.basic_attack,
        AttackForm,
        title="Basic ATTKs",
        initial={name: request.GET[name] for name in KEPT if name in request.GET},
        previews=True,
        then=f"{at(campaign, 'basic-attacks')}?{kept}",
        template="gm/games/codex/attacks.html",
        entries=latest.select_related("seat")[:LATEST],
        # Lazy, so that a preview does not run this query.
        hurt=SimpleLazyObject(lambda: _hurt(campaign)),
    )


def _hurt(campaign: Campaign) -> list[tuple[CombatSheet, str]]:
    alive = Q(character__archived=False) | Q(individual__archived=False, individual__dead=False)
    sheets = CombatSheet.objects.filter(alive, campaign=campaign, archived=False, damage__gt=0)
    newest = sheets.select_related("character", "individual").order_by("character", "-serial")
    return [(sheet, url_of(campaign, sheet.owner)) for sheet in newest[:MOST_HURT]]


@gm_page(Game.CODEX)
def heal(request: SeatRequest, combatsheet: str) -> HttpResponse:
    sheet = row_in(request.campaign, CombatSheet, combatsheet)
    return action_page(
        request,
        services.heal,
        title=f"Heal {sheet.owner}",
        submit="Heal",
        fixed={"target": sheet.owner.key},
        previews=True,
        then=at(request.campaign, "basic-attacks"),
    )


@panel(Listing, "gm/games/codex/armoury.html", Game.CODEX)
def armoury(request: SeatRequest, listing: Listing) -> dict[str, Any] | None:
    others = [other for other in ARMOURY if other is not listing]
    return {"others": others} if len(others) < len(ARMOURY) else None


gm_urls = [
    path("basic-attacks/", attack, name="basic-attacks"),
    path("basic-attacks/heal/<key:combatsheet>/", heal, name="basic-attacks-heal"),
]
