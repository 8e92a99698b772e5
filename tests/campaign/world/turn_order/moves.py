from campaign.world.cast.models import CastMember, Kind
from campaign.world.turn_order import services
from campaign.world.turn_order.combatants import services as combatants
from campaign.world.turn_order.models import Combatant, Fight, Stage
from tests.promises.moves import move


def under_way(world):
    """The sample's fight, on its first turn, with a condition on each combatant."""
    fights = Fight.objects.filter(campaign=world.campaign)
    if not fights.filter(stage=Stage.RUNNING).exists():
        fight = fights.earliest("serial")
        services.start_fight(world.gm.actor, fight=fight.key)
        services.next_turn(world.gm.actor, fight=fight.key)
        for who in Combatant.objects.filter(fight=fight):
            combatants.add_condition(world.gm.actor, combatant=who.key, name="Prone", rounds=2)


def running(pick):
    return {"fight": pick.key(Fight, stage=Stage.RUNNING)}


def newcomers(pick):
    lines = f"{pick.name()} × {pick.number(1, 3)}, {pick.number(1, 30)} hp"
    return {"lines": lines, "subjects": pick.keys(CastMember, kind=Kind.INDIVIDUAL)}


@move(services.start_fight)
def a_new_or_prepared_fight(pick):
    which = pick.one({}, {"fight": pick.key(Fight)})
    return {**which, **newcomers(pick), "party": pick.flag(), "scene": pick.flag()}


@move(services.add_combatants, secret=True)
def to_a_prepared_fight(pick):
    return {"fight": pick.key(Fight, stage=Stage.PREPARED), **newcomers(pick)}


@move(services.add_combatants, given=under_way)
def in_plain_view(pick):
    return {**running(pick), **newcomers(pick)}


@move(services.add_combatants, secret=True)
def in_hiding(pick):
    return {"fight": pick.key(Fight), **newcomers(pick), "lines": "bargeman", "hidden": True}


@move(services.set_initiative, secret=True)
def rolled_ahead(pick):
    return {"fight": pick.key(Fight, stage=Stage.PREPARED), "roll": True}


@move(services.set_initiative, given=under_way)
def typed_or_rolled(pick):
    who = pick.row(Combatant)
    typed = [{"combatant": who.key, "initiative": pick.one(None, pick.number(-2, 25))}]
    return {"fight": who.fight.key, "initiatives": typed, "roll": pick.flag()}


move(services.next_turn, given=under_way)(running)
move(services.previous_turn, given=under_way)(running)


@move(combatants.edit_combatant, given=under_way)
def a_correction(pick):
    change = pick.one({"hidden": pick.flag()}, {"name": pick.name()}, {"hit_points": 12})
    return {"combatant": pick.key(Combatant), **change}


@move(combatants.hurt, given=under_way)
def a_blow(pick):
    return {"combatant": pick.key(Combatant), "damage": pick.number(-5, 12)}


def on_the_hidden(action, given=lambda world: None, **arguments):
    @move(action, secret=True, given=given)
    def unseen(pick):
        return {"combatant": pick.key(Combatant, hidden=True), **arguments}


def lying_low(world):
    for who in Combatant.objects.filter(campaign=world.campaign, hidden=True):
        combatants.add_condition(world.gm.actor, combatant=who.key, name="Prone")


on_the_hidden(combatants.hurt, damage=3)
on_the_hidden(combatants.edit_combatant, name="bargeman", hit_points=12)
on_the_hidden(combatants.add_condition, name="Slowed", rounds=2)
on_the_hidden(combatants.remove_condition, lying_low, name="Prone")
on_the_hidden(combatants.move_earlier)


@move(combatants.remove_combatant, secret=True)
def from_a_prepared_fight(pick):
    return {"combatant": pick.key(Combatant, fight__stage=Stage.PREPARED, hidden=False)}


@move(combatants.add_condition, given=under_way)
def a_condition(pick):
    return {"combatant": pick.key(Combatant), "name": pick.name(), "rounds": pick.one(None, 1, 3)}


@move(combatants.remove_condition, given=under_way)
def getting_up(pick):
    return {"combatant": pick.key(Combatant), "name": "Prone"}


def anybody(pick):
    return {"combatant": pick.key(Combatant)}


move(combatants.move_earlier, given=under_way)(anybody)
move(combatants.remove_combatant, given=under_way)(anybody)
move(services.end_fight, given=under_way)(running)
