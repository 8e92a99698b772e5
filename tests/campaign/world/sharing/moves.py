from campaign.core.characters.models import Character
from campaign.core.rows.keys import key_of
from campaign.world.knowledge.models import Fact, KnownSubject
from campaign.world.sharing.queries import TELLABLE
from campaign.world.sharing.services import allow_sharing, tell
from tests.promises.moves import move


def to_whom(pick):
    return {"characters": pick.keys(Character, npc=False, most=1)} if pick.flag() else {}


@move(tell)
def of_a_subject(pick):
    known = pick.one(*KnownSubject.objects.filter(campaign=pick.campaign).order_by("id"))
    teller, subject = key_of(known.character_id), key_of(known.subject_id)
    return {"character": teller, "subject": subject, **to_whom(pick)}


@move(tell)
def of_a_thing(pick):
    fact = pick.one(*Fact.objects.filter(campaign=pick.campaign, kind__in=TELLABLE).order_by("id"))
    return {"character": key_of(fact.character_id), "subject": fact.thing, **to_whom(pick)}


@move(allow_sharing)
def either_way(pick):
    return {"allowed": pick.flag()}
