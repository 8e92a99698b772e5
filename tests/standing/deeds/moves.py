from campaign.core.characters.models import Character
from campaign.world.cast.models import CastMember
from campaign.world.places.models import Location
from rules.standing.tiers import Level
from rules.standing.witness import Conduct, Scenario, TimeOfDay
from standing.deeds.consequences import add_consequence
from standing.deeds.models import Course, Deed
from standing.deeds.services import close_deed, name_witnesses, record_deed, set_conditions
from tests.promises.moves import move


@move(set_conditions, secret=True)
def conditions(pick):
    return {
        "scenario": pick.one(*Scenario),
        "time": pick.one(*TimeOfDay),
        "creatures": pick.number(0, 3),
    }


def deed(pick):
    return {
        "character": pick.key(Character),
        "location": pick.key(Location),
        "deed_type": pick.one("Theft", "forgery "),
        "scenario": pick.one(*Scenario),
        "actions": [pick.one(*Conduct)],
    }


@move(record_deed, secret=True)
def seen(pick):
    return {**deed(pick), "scenario": Scenario.CROWDED, "roll": 1}


@move(record_deed, secret=True)
def unseen(pick):
    return {**deed(pick), "roll": 100}


@move(name_witnesses, secret=True)
def witnesses(pick):
    return {"deed": pick.key(Deed, witnessed=True), "witnesses": pick.keys(CastMember)}


@move(close_deed, secret=True)
def close(pick):
    return {"deed": pick.key(Deed, witnessed=True), "closed": pick.flag()}


@move(add_consequence, secret=True)
def untold(pick):
    step = pick.one(Course.HOLD, Course.BLACKMAIL, Course.RUMOR)
    return {"deed": pick.key(Deed), "step": step, "note": pick.name(), "confirm_unseen": True}


@move(add_consequence, secret=True)
def untold_title(pick):
    return {"deed": pick.key(Deed, witnessed=True), "step": Course.TITLE, "title": pick.name()}


@move(add_consequence)
def told(pick):
    informing = {"targets": pick.keys(CastMember), "level": pick.one(*Level)}
    step = pick.one(
        {"step": Course.INFORM, **informing, "confirm_hated": True},
        {"step": Course.TITLE, "title": pick.name()},
    )
    return {"deed": pick.key(Deed, witnessed=True), "tell": pick.keys(Character), **step}
