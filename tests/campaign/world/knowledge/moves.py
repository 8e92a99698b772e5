from campaign.core.characters.models import Character
from campaign.core.subjects.models import Subject, Text, TextKind
from campaign.world.knowledge.services import reveal
from tests.promises.moves import move


def to_whom(pick):
    return {"characters": pick.keys(Character, npc=False), "true_name": pick.flag()}


@move(reveal)
def a_subject(pick):
    return {"subject": pick.key(Subject), "known": pick.one(True, True, False), **to_whom(pick)}


def with_a_secret(world):
    world.add("secrets", subject=world.add("pages", "The well"), text="It is dry.")


@move(reveal, given=with_a_secret)
def a_secret(pick):
    secret = pick.key(Text, kind=TextKind.SECRET)
    return {"subject": secret, "known": pick.one(True, True, False), **to_whom(pick)}
