from typing import Any

from django import forms
from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.games.base_system.downtime import services
from campaign.games.base_system.downtime.models import Downtime, Livelihood
from campaign.games.base_system.downtime.queries import Chart
from campaign.games.base_system.experience.views import ExperiencePage
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows
from campaign.web.actions import action_page, action_view
from campaign.web.paging import page_of
from campaign.web.plugs import ADDITIONS, SHORTCUTS, Addition, Opens, Shortcut, panel
from campaign.web.signatures import form_for
from campaign.world.calendar.queries import today
from campaign.world.cast.models import CastMember
from campaign.world.cast.queries import is_individual
from rules.base_system.downtime import Ambition

SHORTCUTS.add(
    Shortcut("Individuals’ XP", "xp-individuals", "experience", Game.BASE, opens=Opens.SCREEN)
)
SHORTCUTS.add(Shortcut("Ambition", "xp-ambitions", "xp", Game.BASE))


class PastimeForm(form_for(services.set_pastime)):  # type: ignore[misc]
    ambition = forms.TypedChoiceField(
        choices=[(each.value, each.label) for each in Ambition if each is not Ambition.LOW],
        coerce=Ambition,
        initial=Ambition.MODERATE,
        widget=forms.RadioSelect({"class": "chips"}),
    )


@panel(ExperiencePage, "gm/games/base_system/downtime/resting.html", Game.BASE)
def resting(request: SeatRequest, _: ExperiencePage) -> dict[str, Any]:
    rows = Downtime.objects.filter(campaign=request.campaign).select_related("character")
    now = today(request.campaign)
    return {"resting": [(row, now.on(row.since)) for row in rows.order_by("serial")]}


@panel(CastMember, "gm/games/base_system/downtime/of_individual.html", Game.BASE, order=71)
def of_individual(request: SeatRequest, member: CastMember) -> dict[str, Any] | None:
    if member.is_affiliation or member.archived:
        return None
    livelihood = Livelihood.objects.filter(individual=member).first()
    return {"member": member, "livelihood": livelihood} if livelihood else None


ADDITIONS.add(Addition("An ambition, to earn XP", "xp-ambition", 92, is_individual, game=Game.BASE))


pastime = action_view(
    services.set_pastime,
    PastimeForm,
    title="Time off",
    lead="Idle and retired characters earn XP as the months pass.",
    previews=True,
    leads_to="xp",
)


@gm_shows("gm/games/base_system/downtime/livelihoods.html", Game.BASE)
def livelihoods(request: SeatRequest) -> Context:
    rows = Livelihood.objects.filter(campaign=request.campaign, individual__archived=False)
    ordered = rows.select_related("individual").order_by("individual__searchable", "serial")
    page, chart = page_of(request, ordered), Chart(request.campaign)
    lines = [(row, chart.yearly(row.race, row.ambition)) for row in page.rows]
    return {"page": page, "lines": lines}


@gm_page(Game.BASE)
def ambition(request: SeatRequest, individual: str | None = None) -> HttpResponse:
    initial: dict[str, Any] = {}
    if individual:
        member = row_in(request.campaign, CastMember, individual)
        held = Livelihood.objects.filter(individual=member).values("ambition", "race", "skill")
        initial = {"individuals": [member.name], **(held.first() or {})}
    return action_page(
        request,
        services.set_ambition,
        title="Ambition",
        lead="Individuals with an ambition earn XP as each month ends. Players never see it.",
        initial=initial,
        previews=True,
        then=at(request.campaign, "xp-individuals"),
    )


gm_urls = [
    path("xp/time-off/", pastime, name="xp-time-off"),
    path("xp/individuals/", livelihoods, name="xp-individuals"),
    path("xp/individuals/ambition/", ambition, name="xp-ambitions"),
    path("xp/individuals/<key:individual>/", ambition, name="xp-ambition"),
]
