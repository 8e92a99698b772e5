from rules.worgav.combat import Trial
from rules.worgav.hazards import HazardLayer
from tests.promises.moves import move
from worgav.champions.models import Champion
from worgav.encounters import ending, hazards, mustering, services
from worgav.encounters.models import Encounter, Fog, Hazard, Unit

OPEN = {"encounter__ended": False}


def fight(pick, **only):
    return {"encounter": pick.key(Encounter, ended=False, **only)}


def unit(pick, **only):
    return {"unit": pick.key(Unit, **OPEN, **only)}


def in_the_sample(world, name):
    return Unit.objects.get(campaign=world.campaign, body__name=name)


@move(mustering.open_encounter, secret=True)
def prepare(pick):
    champions = pick.one([], [pick.row(Champion).character.key])
    return {"name": pick.name(), "champions": champions, "opposed": pick.flag()}


@move(mustering.edit_encounter)
def retitle(pick):
    return {**fight(pick), "values": {"known_as": pick.name(), "own_dice": pick.flag()}}


@move(mustering.edit_encounter, secret=True)
def rename(pick):
    return {**fight(pick), "values": {"name": pick.name()}}


@move(mustering.add_units)
def reinforce(pick):
    return {**fight(pick), "name": pick.name(), "count": pick.number(1, 3)}


@move(mustering.add_units, secret=True)
def lie_in_wait(pick):
    return {**fight(pick), "name": "Raider", "count": 2, "fog": pick.one(Fog.HIDDEN, Fog.CONCEALED)}


@move(mustering.edit_unit)
def edit(pick):
    return {**unit(pick), "values": {"momentum": pick.number(-3, 3), "fog": Fog.SEEN}}


@move(mustering.edit_unit)
def disguise(pick):
    return {**unit(pick), "values": {"known_as": pick.name(), "scale": None}}


@move(mustering.edit_unit, secret=True)
def creep(pick):
    return {**unit(pick, fog=Fog.HIDDEN), "values": {"position": pick.number(1, 70)}}


@move(hazards.add_hazard)
def hazard(pick):
    return {**fight(pick), "name": pick.name(), "layer": pick.one(*HazardLayer), "rounds": 2}


@move(hazards.add_hazard, secret=True)
def mine(pick):
    return {**fight(pick), "name": pick.name(), "tnt": 1, "hidden": True}


@move(hazards.end_hazard)
def clear(pick):
    return {"hazard": pick.key(Hazard, **OPEN, over=False), "reveal": pick.flag()}


def lay_mines(world):
    key = in_the_sample(world, "Vesna").encounter.key
    for _ in range(2):
        hazards.add_hazard(world.gm.actor, encounter=key, name="Mine", tnt=1, hidden=True)


@move(hazards.end_hazard, secret=True, given=lay_mines)
def defuse(pick):
    return {"hazard": pick.key(Hazard, **OPEN, over=False, hidden=True)}


@move(hazards.edit_hazard)
def widen(pick):
    values = {"name": pick.name(), "radius": pick.number(1, 30)}
    return {"hazard": pick.key(Hazard, **OPEN, over=False), "values": values}


@move(hazards.edit_hazard, secret=True, given=lay_mines)
def move_a_mine(pick):
    mine = pick.key(Hazard, **OPEN, over=False, hidden=True)
    return {"hazard": mine, "values": {"position": pick.number(1, 70)}}


@move(services.advance)
def advance(pick):
    return {**fight(pick), "onward": pick.flag()}


@move(services.make_attack)
def attack(pick):
    tape = pick.one("", "N4", "8", "PP9/6", "PP9/P")
    return {**unit(pick), "target": unit(pick)["unit"], "tape": tape}


@move(services.call_trial)
def call(pick):
    return {**fight(pick), "units": pick.keys(Unit, **OPEN), "trial": pick.one(*Trial)}


def shake(world):
    vesna = in_the_sample(world, "Vesna")
    where = {"encounter": vesna.encounter.key, "units": [vesna.key]}
    services.call_trial(world.gm.actor, **where, trial=Trial.SHOCK)


@move(services.make_trial, given=shake)
def trial(pick):
    return {**unit(pick, owed__len__gt=0), "tape": pick.one("", "3", "PP4")}


@move(services.hold)
def hold(pick):
    return {**unit(pick), "move": pick.number(-9, 9), "break_away": pick.flag()}


def break_away(world):
    vesna = in_the_sample(world, "Vesna")
    services.hold(world.gm.actor, unit=vesna.key, break_away=True)
    while not in_the_sample(world, "Vesna").may_rejoin:
        services.advance(world.gm.actor, encounter=vesna.encounter.key)


@move(services.rejoin, given=break_away)
def rejoin(pick):
    return unit(pick, rounds_away__gt=0)


@move(services.harm_unit)
def harm(pick):
    return {**unit(pick), "grams": pick.one(3, 30, 90)}


def fumble(world):
    raider, vesna = (in_the_sample(world, name).key for name in ("Raider 1", "Vesna"))
    services.make_attack(world.gm.actor, unit=raider, target=vesna, tape="P9/P")


@move(services.rule_on_catastrophe, given=fumble)
def catastrophe(pick):
    return {**unit(pick, catastrophe=True), "choice": pick.one(*services.Catastrophe)}


@move(services.narrate)
def narrate(pick):
    return {**fight(pick), "text": pick.name()}


@move(ending.close_encounter)
def end(pick):
    return fight(pick)


def prepare_two(world):
    for name in ("Later", "Later still"):
        mustering.open_encounter(world.gm.actor, name=name)


@move(ending.close_encounter, secret=True, given=prepare_two)
def call_off(pick):
    return fight(pick, round=0)
