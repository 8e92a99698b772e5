from functools import partial
from typing import Any

from django.forms import model_to_dict
from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.core.players.projection import edition
from campaign.core.rows.keys import key_of
from campaign.transfer.exports.keepsake import Keepsake
from campaign.web.access import Context, SeatRequest, at, gm_page, shows
from campaign.web.actions import action_page
from campaign.web.paging import filters
from campaign.web.plugs import ADDITIONS, LINKS, SHORTCUTS, Addition, Chapter, Link, Shortcut, panel
from rules.worgav.domains import PLATOON, HoldingKind
from worgav.domains import forms, holdings, services
from worgav.domains.lists import DOMAINS
from worgav.domains.managers import manager_for
from worgav.domains.models import USUAL_SCORE, Ally, Domain, Holding
from worgav.domains.pages import DomainPage, below_the_list, domain_button, routes
from worgav.domains.player import known_domain
from worgav.domains.queries import holdings_of, places_of, unclaimed
from worgav.sides import GM, PLAYER, Pages

LINKS.add(
    Link(
        Chapter.DOMAINS,
        DOMAINS.plural,
        DOMAINS.slug,
        Game.WORGAV,
        order=23,
        covers=("hubs", "directives"),
    )
)
SHORTCUTS.add(Shortcut("New unclaimed thing", "holding-add", "add holding", Game.WORGAV))


def _shown(request: SeatRequest, page: DomainPage) -> dict[str, Any]:
    known = known_domain(request.seat, page.domain)
    return {"page": page, "domain": known, "platoon": PLATOON}


ADDITIONS.add(Addition("General orders", "domain-orders", 20, to=Domain))
ADDITIONS.add(Addition("A special order", "domain-special-order", 21, to=Domain))
ADDITIONS.add(Addition("Something that they find", "domain-find", 30, to=Domain))
ADDITIONS.add(Addition("Allies who may manage it", "domain-allies", 40, to=Domain))


@panel(Domain, "gm/worgav/domains/domain.html", Game.WORGAV, order=10)
def of_domain(request: SeatRequest, domain: Domain) -> dict[str, Any]:
    lost = Holding.objects.filter(domain=domain, archived=True).order_by("-serial")[:50]
    return _shown(request, DomainPage(manager_for(request.seat, domain.key), GM)) | {"lost": lost}


@shows("player/worgav/domains/domain.html")
def own_domain(request: SeatRequest, page: DomainPage) -> Context:
    return _shown(request, page) | {"edition": edition(request.seat.digests)}


@panel(Keepsake, "player/worgav/domains/kept.html", Game.WORGAV)
def in_a_download(request: SeatRequest, keepsake: Keepsake) -> dict[str, Any]:
    keys = dict.fromkeys(each["id"] for own in keepsake.view.values["domains"] for each in own)
    pages = (DomainPage(manager_for(request.seat, key), PLAYER) for key in keys)
    return {"domains": [_shown(request, page) for page in pages]}


def quarters(request: SeatRequest, page: DomainPage) -> HttpResponse:
    domain = page.domain
    initial = {
        "base": key_of(domain.base_id or ""),
        "depot": key_of(domain.depot_id or ""),
        "headquarters": domain.headquarters,
        "hideouts": [place.key for place in places_of(domain).filter(hideout=True)],
    }
    form = partial(forms.QuartersForm, domain=domain)
    title = f"Base and hideouts of {domain}"
    return page.form(request, services.set_quarters, form, title=title, initial=initial)


def recruit(request: SeatRequest, page: DomainPage) -> HttpResponse:
    decides = "you say" if page.prefix == GM else "the GM says"
    lead = (
        f"Henchmen and locals join at the base, up to a platoon of {PLATOON}. By house rule, each "
        f"has {USUAL_SCORE} in every ability until {decides} otherwise."
    )
    title = f"Recruit for {page.domain}"
    return page.form(request, holdings.recruit, title=title, lead=lead, submit="Recruit")


def claim(request: SeatRequest, page: DomainPage) -> HttpResponse:
    return page.form(
        request,
        holdings.claim,
        partial(forms.ClaimForm, domain=page.domain),
        title=f"A claim for {page.domain}",
        lead="If two domains claim the same thing, the first one gets it.",
        submit="Claim",
        initial=request.GET.dict(),
    )


def move(request: SeatRequest, page: DomainPage, holding: str) -> HttpResponse:
    row = row_in(request.campaign, holdings_of(page.domain), holding)
    return page.form(
        request,
        holdings.move_holding,
        partial(forms.MoveForm, domain=page.domain),
        {"holding": holding},
        title=row.name,
        initial={"name": row.name, "place": key_of(row.place_id or ""), "portable": row.portable},
    )


def general_orders(request: SeatRequest, page: DomainPage) -> HttpResponse:
    return page.form(
        request,
        services.give_general_orders,
        forms.GeneralOrdersForm,
        title=f"General orders for {page.domain}",
        lead=(
            "What the domain's people do, even while its players are away. The list is a house "
            "rule."
        ),
        initial={"orders": page.domain.general_orders},
    )


def special_order(request: SeatRequest, page: DomainPage) -> HttpResponse:
    form = partial(forms.SpecialOrderForm, domain=page.domain, seat=request.seat)
    title = f"A special order for {page.domain}"
    return page.form(request, services.give_special_order, form, title=title, submit="Give it")


def allies(request: SeatRequest, page: DomainPage) -> HttpResponse:
    seats = Ally.objects.filter(domain=page.domain).values_list("seat", flat=True)
    return page.form(
        request,
        services.set_allies,
        partial(forms.AlliesForm, domain=page.domain),
        title="Master and Commander list",
        lead=(
            f"An ally sees all of {page.domain}, hideouts too, and manages it under their own "
            "name. They cannot change this list, or use the commander's sheet or XP."
        ),
        initial={"members": list(map(key_of, seats))},
    )


def find(request: SeatRequest, page: DomainPage) -> HttpResponse:
    return page.form(
        request,
        services.record_finding,
        partial(forms.FindingForm, domain=page.domain),
        title=f"{page.domain} finds…",
        lead="Its players see these names and your note. They do not see later changes.",
        submit="Tell them",
    )


@gm_page(Game.WORGAV)
def add_holding(request: SeatRequest) -> HttpResponse:
    wanted = filters(request, forms.KindForm)[1]
    kind, key = wanted.get("kind") or HoldingKind.THING, wanted.get("domain")
    domain = row_in(request.campaign, Domain, key) if key else None
    return action_page(
        request,
        holdings.add_holding,
        partial(forms.HoldingForm, kind=kind, domain=domain),
        title=f"New {kind} for {domain}" if domain else f"New unclaimed {kind}",
        submit="Add",
        initial={"place": key_of(domain.base_id or "")} if domain else None,
        fixed={"domain": key},
        then=_home_of(request, domain),
        template="gm/worgav/domains/holding.html",
    )


@gm_page(Game.WORGAV)
def edit_holding(request: SeatRequest, key: str) -> HttpResponse:
    row = row_in(request.campaign, Holding, key)
    keys = {"place": key_of(row.place_id or ""), "domain": key_of(row.domain_id or "")}
    return action_page(
        request,
        holdings.edit_holding,
        partial(forms.HoldingForm, kind=HoldingKind(row.kind), domain=row.domain),
        title=f"Edit {row}",
        initial=model_to_dict(row) | keys,
        then=_home_of(request, row.domain),
        template="gm/worgav/domains/holding.html",
    )


def _home_of(request: SeatRequest, domain: Domain | None) -> str:
    campaign = request.campaign
    return at(campaign, "domains-show", domain.key) if domain else at(campaign, DOMAINS.slug)


below_the_list(
    "gm/worgav/domains/unclaimed.html",
    10,
    lambda request: {"unclaimed": unclaimed(request.campaign)},
)

_BOTH: Pages = {
    "quarters/": ("domain-quarters", quarters),
    "recruit/": ("domain-recruit", recruit),
    "claim/": ("domain-claim", claim),
    "orders/": ("domain-orders", general_orders),
    "special-orders/": ("domain-special-order", special_order),
    "special-orders/<key:order>/end/": (
        "domain-end-order",
        domain_button(services.end_special_order),
    ),
    "allies/": ("domain-allies", allies),
    "findings/<key:finding>/forget/": ("domain-forget", domain_button(services.forget_finding)),
}
gm_urls = [
    *routes(GM, {**_BOTH, "findings/": ("domain-find", find)}),
    path("domains/holdings/add/", add_holding, name="holding-add"),
    path("domains/holdings/<key:key>/", edit_holding, name="holding-edit"),
]
player_urls = routes(
    PLAYER,
    {"": ("domain", own_domain), **_BOTH, "holdings/<key:holding>/": ("domain-holding", move)},
)
