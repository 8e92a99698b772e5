from typing import Any

from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.games.base_system.poisons import services
from campaign.games.base_system.poisons.lists import POISONS
from campaign.games.base_system.poisons.models import Poisoning
from campaign.games.base_system.poisons.passing import wait_for
from campaign.games.base_system.poisons.queries import running
from campaign.games.base_system.vitals.forms import VictimForm
from campaign.games.base_system.vitals.views import HealthPage, health_action
from campaign.web.access import SeatRequest, gm_page
from campaign.web.actions import tap_view
from campaign.web.plugs import CATALOGUES, LINKS, SHORTCUTS, Chapter, Link, Shortcut, panel
from campaign.web.signatures import form_for
from campaign.world.calendar.forms import DaysForm
from campaign.world.calendar.services import advance

LINKS.add(
    Link(Chapter.SETTINGS, POISONS.plural, POISONS.slug, Game.BASE, order=50, group=CATALOGUES)
)
SHORTCUTS.add(Shortcut("Poison someone", "poison-dose", "poisoning dose", Game.BASE))
SHORTCUTS.add(Shortcut("Let time pass", "poison-wait", "poison wait", Game.BASE))


class DoseForm(form_for(services.poison_someone, "who"), VictimForm):  # type: ignore[misc]
    folded = {"How it got in, and how fast it works": ("by", "wound", "quick", "pace")}


@panel(HealthPage, "gm/games/base_system/poisons/running.html", Game.BASE)
def poisonings(request: SeatRequest, page: HealthPage) -> dict[str, Any]:
    rows = running(request.campaign).filter(vitals__critical__gt=0)
    return {
        "lines": [(row, wait_for(row, page.now.moment)) for row in rows],
        "stocked": POISONS.rows(request.campaign).filter(archived=False).exists(),
    }


@gm_page(Game.BASE)
def dose(request: SeatRequest) -> HttpResponse:
    return health_action(
        request, services.poison_someone, DoseForm, title="A poisoning", submit="Poison them"
    )


@gm_page(Game.BASE)
def wait(request: SeatRequest) -> HttpResponse:
    return health_action(
        request,
        advance,
        DaysForm,
        title="Let time pass",
        lead="Any poison effects that happen in this time are rolled for you.",
        submit="Advance",
        initial={"days": None, "hours": 1},
    )


@gm_page(Game.BASE)
def effect(request: SeatRequest, poisoning: str) -> HttpResponse:
    row = row_in(request.campaign, Poisoning, poisoning)
    return health_action(
        request,
        services.take_effect,
        title=f"The next effect of {row}",
        lead="The clock moves on to the moment of this effect.",
        submit="Apply the effect",
        initial={"resisted": row.resisted},
    )


gm_urls = [
    path("health/poisoning/", dose, name="poison-dose"),
    path("health/wait/", wait, name="poison-wait"),
    path("health/poisonings/<key:poisoning>/effect/", effect, name="poison-effect"),
    path("health/poisonings/<key:poisoning>/cure/", tap_view(services.cure), name="poison-cure"),
    path(
        "health/poisonings/<key:poisoning>/reveal/", tap_view(services.reveal), name="poison-reveal"
    ),
]
