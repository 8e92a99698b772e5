from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from django import forms
from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.characters.queries import party
from campaign.core.journal.actions import Action
from campaign.core.journal.models import Entry
from campaign.core.refusals import NotFound
from campaign.core.rows.keys import KEY_LENGTH
from campaign.games.base_system.vitals import services
from campaign.games.base_system.vitals.forms import FallForm, HealForm, HurtForm
from campaign.games.base_system.vitals.models import Vitals
from campaign.games.base_system.vitals.queries import all_vitals, person, vitals_of
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows
from campaign.web.actions import action_page
from campaign.web.forms import CampaignForm
from campaign.web.paging import filters, page_of
from campaign.web.plugs import ADDITIONS, LINKS, SHORTCUTS, Addition, Chapter, Link, Shortcut, panel
from campaign.world.calendar.queries import today
from campaign.world.cast.models import CastMember
from campaign.world.cast.queries import is_individual
from rules.calendar import GameDate, span

LINKS.add(Link(Chapter.PARTY, "Health", "health-board", Game.BASE, order=52))
SHORTCUTS.add(Shortcut("A fall", "fall", "damage", Game.BASE))
SHORTCUTS.add(Shortcut("Other damage", "hurt", "hurt health", Game.BASE))


@dataclass(frozen=True)
class HealthPage:
    """The place for panels on the Health page."""

    now: GameDate


class AfterForm(CampaignForm):
    after = forms.CharField(required=False, max_length=KEY_LENGTH)


@gm_shows("gm/games/base_system/vitals/board.html", Game.BASE)
def board(request: SeatRequest) -> Context:
    campaign = request.campaign
    now, after = today(campaign), filters(request, AfterForm)[1].get("after", "")
    others = all_vitals(campaign).filter(individual__archived=False)
    page = page_of(request, others.order_by("individual__searchable", "serial"), 12)
    people = [*party(campaign).select_related("vitals"), *(row.owner for row in page.rows)]
    return {
        "cards": [_card(each, getattr(each, "vitals", None), now.moment) for each in people],
        "page": page,
        "latest": Entry.objects.filter(id=campaign.id_of(after), undone_by=None).first(),
        "place": HealthPage(now),
    }


def health_action(
    request: SeatRequest,
    service: Action[...],
    form: Callable[..., CampaignForm] | None = None,
    **options: Any,
) -> HttpResponse:
    """An action page with a preview. It returns to the Health page, which shows the result."""
    home = at(request.campaign, "health-board")
    return action_page(
        request,
        service,
        form,
        previews=True,
        then=lambda entry: f"{home}?after={entry.key}",
        back=home,
        **options,
    )


@gm_page(Game.BASE)
def fall(request: SeatRequest) -> HttpResponse:
    return health_action(request, services.fall, FallForm, title="A fall", submit="Apply the fall")


@gm_page(Game.BASE)
def hurt(request: SeatRequest) -> HttpResponse:
    return health_action(request, services.hurt, HurtForm, title="Other damage", submit="Apply")


@gm_page(Game.BASE)
def heal(request: SeatRequest, who: str) -> HttpResponse:
    if not (row := vitals_of(request.campaign, who)):
        raise NotFound()
    return health_action(
        request,
        services.heal,
        partial(HealForm, vitals=row),
        title=f"Heal {row}",
        lead=f"Stamina is {row.stamina} of {row.most_stamina}, and Critical {row.critical} of "
        f"{row.most_critical}. Healing does not cure poison.",
        submit="Heal",
    )


@gm_page(Game.BASE)
def pools(request: SeatRequest, who: str) -> HttpResponse:
    if not (owner := person(request.campaign, who)):
        raise NotFound()
    row = vitals_of(request.campaign, who) or Vitals()
    return health_action(
        request,
        services.set_pools,
        title=f"{owner}’s points at full health",
        initial={
            "stamina": row.most_stamina,
            "critical": row.most_critical,
            "version": row.version,
        },
    )


@panel(Character, "gm/games/base_system/vitals/of_person.html", Game.BASE, order=56)
@panel(CastMember, "gm/games/base_system/vitals/of_person.html", Game.BASE, order=70)
def of_person(request: SeatRequest, owner: Character | CastMember) -> dict[str, Any] | None:
    if not _has_health(owner) or owner.archived:
        return None
    row = vitals_of(request.campaign, owner.key)
    if row is None:
        return None
    moment = today(request.campaign).moment if row and row.conditions else 0
    return {"card": _card(owner, row, moment)}


def _has_health(row: object) -> bool:
    return not row.npc if isinstance(row, Character) else is_individual(row)


ADDITIONS.add(Addition("Stamina and Critical Points", "pools", 91, _has_health, game=Game.BASE))


def _card(owner: Character | CastMember, row: Vitals | None, moment: int) -> dict[str, Any]:
    ailments = []
    for name in row.body.ailments if row else []:
        ends = row and row.conditions.get(name)
        ailments.append(f"{name} for {span(ends - moment)}" if ends else name)
    route = "characters-show" if isinstance(owner, Character) else "individuals-show"
    return {"owner": owner, "route": route, "vitals": row, "ailments": ailments}


gm_urls = [
    path("health/", board, name="health-board"),
    path("health/fall/", fall, name="fall"),
    path("health/damage/", hurt, name="hurt"),
    path("health/<key:who>/heal/", heal, name="heal"),
    path("health/<key:who>/pools/", pools, name="pools"),
]
