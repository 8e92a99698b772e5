from django.urls import path

from campaign.api.endpoints import action_paths
from campaign.api.paging import ModelPages
from campaign.api.shapes import row_shape
from campaign.world.turn_order import services
from campaign.world.turn_order.combatants import services as combatants
from campaign.world.turn_order.models import Combatant, Condition


class Combatants(ModelPages):
    """The highest `initiative` goes first, and of those who tie, the lowest `place`."""

    shape = row_shape(Combatant, id=str, version=int, conditions=list[Condition])
    model = Combatant


_FIGHT, _ONE = "fights/<key:fight>/", "combatants/<key:combatant>/"

campaign_urls = [
    *action_paths("fights/start/", services.start_fight, "start-fight"),
    *action_paths(f"{_FIGHT}combatants/", services.add_combatants, "fight-join"),
    *action_paths(f"{_FIGHT}initiative/", services.set_initiative, "fight-initiative"),
    *action_paths(f"{_FIGHT}next/", services.next_turn, "fight-next"),
    *action_paths(f"{_FIGHT}back/", services.previous_turn, "fight-back"),
    *action_paths(f"{_FIGHT}end/", services.end_fight, "fight-end"),
    path("combatants/", Combatants.as_view(), name="combatants"),
    *action_paths(f"{_ONE}edit/", combatants.edit_combatant, "combatant-edit"),
    *action_paths(f"{_ONE}remove/", combatants.remove_combatant, "combatant-remove"),
    *action_paths(f"{_ONE}earlier/", combatants.move_earlier, "combatant-earlier"),
    *action_paths(f"{_ONE}damage/", combatants.hurt, "combatant-damage"),
    *action_paths(f"{_ONE}conditions/", combatants.add_condition, "combatant-condition"),
    *action_paths(f"{_ONE}conditions/remove/", combatants.remove_condition, "combatant-recover"),
]
