from functools import partial
from typing import Any

from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.journal.actions import Action
from campaign.core.rows.keys import key_of
from campaign.web.access import Context, SeatRequest, at, gm_page
from campaign.web.actions import action_page, action_view, tap_view
from campaign.web.forms import CampaignForm
from campaign.web.plugs import LINKS, SHORTCUTS, Chapter, Link, Place, Shortcut, panel
from campaign.world.turn_order import forms, services
from campaign.world.turn_order.combatants import services as combatants
from campaign.world.turn_order.lineup import Lineup
from campaign.world.turn_order.models import Combatant, Fight, Stage
from campaign.world.turn_order.queries import fighters_present, running_fight

LINKS.add(Link(Chapter.TABLE, "Fights", "fights", order=30, covers=("combatants",)))
SHORTCUTS.add(Shortcut("Start a fight", "new-fight", "combat initiative turn order battle"))
SHORTCUTS.add(Shortcut("Prepare a fight", "fights-add", "combat encounter battle"))

_HERE = "gm/world/turn_order/"
USUAL_CONDITIONS = ("Blinded", "Frightened", "Grappled", "Poisoned", "Prone", "Slowed", "Stunned")


@panel(Place.BAR, f"{_HERE}start.html", order=60)
def start_button(request: SeatRequest, _: Place) -> Context | None:
    return None if running_fight(request.campaign) else {}


@panel(Place.NOW, f"{_HERE}tracker.html", order=10)
def on_the_table(request: SeatRequest, _: Place) -> Context | None:
    fight = running_fight(request.campaign)
    return {**_tracker(request, fight), "on_table": True} if fight else None


@panel(Fight, f"{_HERE}tracker.html")
def on_its_page(request: SeatRequest, fight: Fight) -> Context:
    return _tracker(request, fight)


def _tracker(request: SeatRequest, fight: Fight) -> Context:
    lineup = Lineup(fight)
    order, there = lineup.order, {each.subject_id for each in lineup.order}
    following = lineup.after(lineup.now, order) if fight.running else None
    cast = fighters_present(request.campaign) if fight.running and not fight.round else ()
    lacks_initiative = any(each.initiative is None for each in order)
    return {
        "fight": fight,
        "ended": fight.stage == Stage.ENDED,
        "open": fight.stage != Stage.ENDED and not fight.archived,
        "lines": [_line(lineup, position) for position in range(len(order))],
        "up": lineup.at(lineup.now),
        "following": following and lineup.at(following),
        "lacks_party": not any(each.in_party for each in order),
        "lacks_cast": any(each.id not in there for each in cast),
        "lacks_initiative": lacks_initiative,
        "initiative_first": bool(lacks_initiative and following and not fight.round),
    }


def _line(lineup: Lineup, position: int) -> dict[str, Any]:
    who = lineup.order[position]
    return {
        "who": who,
        "key": who.key,
        "name": str(who),
        "subject": who.subject_id and key_of(who.subject_id),
        "up": lineup.fight.running and who.key == lineup.fight.turn,
        "down": who.left == 0,
        "tied": position and lineup.order[position - 1].initiative == who.initiative,
        "percent": who.hit_points and min(100 * who.damage // who.hit_points, 100),
        "conditions": [(each["name"], lineup.rounds_left(who, each)) for each in who.in_force],
    }


new_fight = action_view(
    services.start_fight,
    forms.StartForm,
    title="Start a fight",
    submit="Start",
    initial={"party": True},
    previews=True,
    template=f"{_HERE}join.html",
    leads_to="table",
)


def _page(
    request: SeatRequest, fight: Fight, service: Action[...], form: Any = None, **page: Any
) -> HttpResponse:
    then = ("table",) if fight.running else ("fights-show", fight.key)
    return action_page(request, service, form, then=at(request.campaign, *then), **page)


@gm_page()
def join(request: SeatRequest, fight: str) -> HttpResponse:
    row = row_in(request.campaign, Fight, fight)
    page = {"title": "Add combatants", "submit": "Add", "template": f"{_HERE}join.html"}
    return _page(request, row, services.add_combatants, forms.JoinForm, previews=True, **page)


@gm_page()
def initiative(request: SeatRequest, fight: str) -> HttpResponse:
    row = row_in(request.campaign, Fight, fight)
    form = partial(forms.InitiativeForm, lineup=Lineup(row))
    page = {"title": "Initiative", "template": f"{_HERE}initiative.html"}
    return _page(request, row, services.set_initiative, form, **page)


@gm_page()
def edit(request: SeatRequest, combatant: str) -> HttpResponse:
    who = row_in(request.campaign, Combatant, combatant)
    saved = {name: getattr(who, name) for name in ("version", *combatants.Changes.__annotations__)}
    page = {"title": str(who), "template": f"{_HERE}combatant.html", "initial": saved}
    form = forms.CombatantForm
    return _page(request, who.fight, combatants.edit_combatant, form, previews=True, **page)


@gm_page()
def condition(request: SeatRequest, combatant: str) -> HttpResponse:
    who = row_in(request.campaign, Combatant, combatant)
    page = {"title": f"A condition for {who}", "template": f"{_HERE}condition.html"}
    form = forms.ConditionForm
    return _page(request, who.fight, combatants.add_condition, form, usual=USUAL_CONDITIONS, **page)


_FIGHT, _ONE = "fights/<key:fight>/", "combatants/<key:combatant>/"
gm_urls = [
    path("fights/start/", new_fight, name="new-fight"),
    path(f"{_FIGHT}start/", tap_view(services.start_fight, CampaignForm), name="start-fight"),
    path(f"{_FIGHT}combatants/", join, name="fight-join"),
    path(f"{_FIGHT}bring/", tap_view(services.add_combatants), name="fight-bring"),
    path(f"{_FIGHT}initiative/", initiative, name="fight-initiative"),
    path(f"{_FIGHT}next/", tap_view(services.next_turn), name="fight-next"),
    path(f"{_FIGHT}back/", tap_view(services.previous_turn), name="fight-back"),
    path(f"{_FIGHT}end/", tap_view(services.end_fight), name="fight-end"),
    path(_ONE, edit, name="combatant"),
    path(
        f"{_ONE}show/", tap_view(combatants.edit_combatant, forms.ShowForm), name="combatant-show"
    ),
    path(f"{_ONE}remove/", tap_view(combatants.remove_combatant), name="combatant-remove"),
    path(f"{_ONE}earlier/", tap_view(combatants.move_earlier), name="combatant-earlier"),
    path(f"{_ONE}damage/", tap_view(combatants.hurt, forms.DamageForm), name="combatant-damage"),
    path(f"{_ONE}condition/", condition, name="combatant-condition"),
    path(f"{_ONE}recover/", tap_view(combatants.remove_condition), name="combatant-recover"),
]
