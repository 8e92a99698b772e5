from collections.abc import Iterator
from functools import partial
from typing import Any

from django.forms import model_to_dict
from django.http import HttpResponse

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign, Game
from campaign.core.rows.keys import key_of
from campaign.web.access import Context, SeatRequest, at, shows
from campaign.web.paging import page_of
from campaign.web.plugs import ADDITIONS, Addition, LooseEnd, finds_loose_ends, panel
from worgav.domains.missions import forms, rewards, services
from worgav.domains.missions.models import OPEN, Mission
from worgav.domains.missions.player import all_of, known_mission, missions_of
from worgav.domains.models import Domain
from worgav.domains.pages import DomainPage, domain_button, routes
from worgav.sides import GM, PLAYER, Pages, frame


def assign(request: SeatRequest, page: DomainPage) -> HttpResponse:
    form = partial(forms.MissionForm if page.prefix else forms.GmMissionForm, domain=page.domain)
    title = f"A mission for {page.domain}"
    return page.form(request, services.assign_mission, form, title=title, submit="Assign")


def seal(request: SeatRequest, page: DomainPage, mission: str) -> HttpResponse:
    row = row_in(request.campaign, all_of(page.domain), mission)
    return page.form(
        request,
        services.seal_orders,
        forms.SealForm if page.prefix else forms.GmSealForm,
        {"mission": mission},
        title=f"Sealed orders for {row}",
        lead="Empty the box to take them back." if page.prefix == GM and row.sealed_orders else "",
        submit="Seal",
        initial={"sealed_orders": row.sealed_orders} if page.prefix == GM else None,
    )


def correct(request: SeatRequest, page: DomainPage, mission: str) -> HttpResponse:
    row = row_in(request.campaign, all_of(page.domain), mission)
    return page.form(
        request,
        services.edit_mission,
        forms.CorrectionForm if page.prefix else forms.GmCorrectionForm,
        {"mission": mission},
        title=f"Edit {row}",
        initial=known_mission(row) if page.prefix else model_to_dict(row),
    )


def pay(request: SeatRequest, page: DomainPage, mission: str) -> HttpResponse:
    row = row_in(request.campaign, all_of(page.domain), mission)
    promised = model_to_dict(row, services.REWARDS)
    return page.form(
        request,
        rewards.pay_reward,
        forms.RewardForm,
        {"mission": mission},
        title=f"The reward for {row}",
        submit="Pay the reward",
        initial={"champions": rewards.serving_in(page.domain), **promised},
        previews=True,
    )


@shows("shared/worgav/domains/ended_missions.html")
def ended(request: SeatRequest, page: DomainPage) -> Context:
    found = page_of(request, all_of(page.domain).exclude(status__in=OPEN).order_by("-serial"), 20)
    gm = page.prefix == GM
    lines = [
        (known_mission(row, for_gm=gm), row.sealed_orders if gm and not row.opened_orders else "")
        for row in found.rows
    ]
    context = {"page": page, "found": found, "lines": lines, "home": page.home(request)}
    return frame(request) | context


ADDITIONS.add(Addition("A mission", "mission-assign", 10, to=Domain))


@panel(DomainPage, "shared/worgav/domains/missions.html", Game.WORGAV, order=50)
def of_domain(request: SeatRequest, page: DomainPage) -> dict[str, Any] | None:
    for_gm = page.prefix == GM
    missions = missions_of([page.domain.id], for_gm=for_gm)[page.domain.id]
    return None if for_gm and not missions else {"missions": missions}


@panel(Domain, "gm/worgav/domains/missions/sealed.html", Game.WORGAV, order=20)
def under_seal(request: SeatRequest, domain: Domain) -> dict[str, Any] | None:
    unopened = Mission.objects.filter(domain=domain, status__in=OPEN, opened_orders="")
    sealed = list(unopened.exclude(sealed_orders="").order_by("serial"))
    return {"sealed": sealed} if sealed else None


@finds_loose_ends(Game.WORGAV)
def _unpaid(campaign: Campaign) -> Iterator[LooseEnd]:
    for row in rewards.unpaid(campaign):
        url = at(campaign, "mission-reward", key_of(row.domain_id), row.key)
        yield LooseEnd(f"{row} is accomplished, but its reward is not paid yet", url)


_BOTH: Pages = {
    "missions/": ("mission-assign", assign),
    "missions/ended/": ("missions-ended", ended),
    "missions/<key:mission>/edit/": ("mission-edit", correct),
    "missions/<key:mission>/seal/": ("mission-seal", seal),
    "missions/<key:mission>/step/": ("mission-step", domain_button(services.advance_mission)),
}
gm_urls = routes(GM, {**_BOTH, "missions/<key:mission>/reward/": ("mission-reward", pay)})
player_urls = routes(PLAYER, _BOTH)
