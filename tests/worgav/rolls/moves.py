from rules.worgav.abilities import Ability
from tests.promises.moves import move
from worgav.champions.models import Champion
from worgav.rolls import services
from worgav.rolls.models import Roll


def terms(pick):
    return {
        "skill": pick.one(*Ability).label,
        "factor": pick.number(1, 7),
        "hype": pick.number(-2, 2),
        "hide_difficulty": pick.flag(),
    }


def dice(pick):
    return {"tape": pick.one("", "N4", "5", "P4")}


@move(services.roll_action)
def roll(pick):
    return {"character": pick.row(Champion).character.key, **terms(pick), **dice(pick)}


@move(services.roll_action, secret=True)
def roll_in_secret(pick):
    played = pick.row(Champion, character__player__isnull=False)
    return {"character": played.character.key, "secret": True, **terms(pick), **dice(pick)}


@move(services.roll_action, secret=True)
def roll_for_an_npc(pick):
    npc = pick.row(Champion, character__npc=True)
    return {"character": npc.character.key, **terms(pick), **dice(pick)}


@move(services.call_for_roll)
def call(pick):
    return {"characters": [pick.row(Champion).character.key], **terms(pick)}


@move(services.answer_call)
def answer(pick):
    return {"key": pick.key(Roll, outcome=""), **dice(pick)}


@move(services.withdraw_call)
def withdraw(pick):
    return {"key": pick.key(Roll, outcome="")}


@move(services.reroll)
def reroll(pick):
    return {"key": pick.key(Roll, may_reroll=True), **dice(pick)}


@move(services.reroll, secret=True)
def reroll_for_an_npc(pick):
    return {"key": pick.key(Roll, may_reroll=True, character__npc=True), **dice(pick)}


@move(services.roll_chain)
def follow_the_chain(pick):
    return {"key": pick.key(Roll, chain_owed=True), "faces": pick.one(None, [pick.number(1, 10)])}


@move(services.rule_on_fumble)
def rule(pick):
    ruling = {"effect": pick.name(), "repair_factor": pick.one(None, 2), "keep": pick.flag()}
    return {"key": pick.key(Roll, category__isnull=False), **ruling}


@move(services.reveal_roll)
def reveal(pick):
    return {"key": pick.key(Roll, secret=True), "difficulty": pick.flag()}


@move(services.bank_xp)
def bank(pick):
    return {}


@move(services.roll_picklist, secret=True)
def picklist(pick):
    return {"entries": [pick.name() for _ in range(pick.number(2, 12))]}
