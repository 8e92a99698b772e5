from random import Random

from campaign.core.characters.models import Character
from campaign.world.describing.services import describe, remove_portrait, set_portrait
from campaign.world.pictures.models import Picture
from tests.promises.moves import Pick, move


@move(describe)
def in_their_own_words(pick):
    text = pick.one(pick.name(), "Owes [[Oda Marsh]], and [[Nobody|somebody]].", "")
    return {"character": pick.key(Character, npc=False), "text": text}


def a_file(pick):
    return {"blob": pick.row(Picture, archived=False, pdf=False).blob, "name": pick.name()}


@move(set_portrait)
def a_portrait(pick):
    return {"character": pick.key(Character, npc=False), "file": a_file(pick)}


def with_portraits(world):
    for character in Character.objects.filter(campaign=world.campaign, npc=False, archived=False):
        set_portrait(world.gm.actor, character=character.key, file=a_file(Pick(world, Random(0))))


@move(remove_portrait, given=with_portraits)
def no_portrait(pick):
    return {"character": pick.key(Character, npc=False)}
