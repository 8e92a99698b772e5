from campaign.core.characters.models import Character
from campaign.core.subjects.models import Subject
from campaign.world.knowledge.services import reveal
from campaign.world.maps.models import MapPin
from campaign.world.maps.services import add_pin, edit_pin, remove_pin, use_as_map
from campaign.world.pictures.models import Picture
from tests.promises.moves import move


def somewhere(pick):
    return {"x": pick.number(0, 100), "y": pick.number(0, 400) / 4}


@move(use_as_map)
def a_picture(pick):
    return {"picture": pick.key(Picture), "as_map": pick.one(True, True, False)}


@move(add_pin, secret=True)
def a_new_pin(pick):
    where = {"map": pick.key(Picture, map=True), **somewhere(pick)}
    return {**where, "subject": pick.key(Subject), "label": pick.name()}


@move(edit_pin)
def a_change(pick):
    change = pick.one(somewhere(pick), {"label": pick.name()}, {"subject": pick.key(Subject)})
    return {"key": pick.key(MapPin), **change}


@move(remove_pin)
def any_pin(pick):
    return {"key": pick.key(MapPin)}


@move(reveal)
def a_pin_or_its_map(pick):
    thing = pick.one(pick.key(MapPin), pick.key(Picture, map=True))
    return {"subject": thing, "characters": pick.keys(Character, npc=False), "known": pick.flag()}
