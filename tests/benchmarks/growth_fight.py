"""Puts a fight on the large campaign's Table: the party, and a dozen others."""

from campaign.world.turn_order import services
from campaign.world.turn_order.combatants.services import add_condition, hurt
from campaign.world.turn_order.models import Fight
from campaign.world.turn_order.queries import combatants_of, running_fight


def start_a_fight(world):
    if running_fight(world.campaign):
        return
    gm, fight = world.gm.actor, Fight.objects.filter(campaign=world.campaign).earliest("serial")
    services.start_fight(gm, fight=fight.key, party=True, lines="marsh hound × 7, 11 hp")
    everybody = combatants_of(fight)
    typed = [{"combatant": who.key, "initiative": 20 - n % 15} for n, who in enumerate(everybody)]
    services.set_initiative(gm, fight=fight.key, initiatives=typed)
    services.next_turn(gm, fight=fight.key)
    for who in everybody[::3]:
        hurt(gm, combatant=who.key, damage=4)
        add_condition(gm, combatant=who.key, name="Slowed", rounds=3)
