from campaign.core.characters.models import Character
from campaign.core.lists.services import add_row, edit_row
from campaign.core.subjects.models import Subject
from campaign.world.events.models import Event
from campaign.world.knowledge.services import reveal
from tests.promises.moves import move


@move(reveal)
def an_event(pick):
    characters = pick.keys(Character, npc=False)
    return {"subject": pick.key(Event), "characters": characters, "known": pick.one(True, False)}


@move(add_row, secret=True)
def a_hidden_event(pick):
    values = {"name": pick.name(), "year": 1, "month": 1, "day": pick.number(1, 30)}
    values |= {"repeat": pick.one("once", "daily"), "subject": pick.key(Subject)}
    return {"slug": "events", "values": values}


@move(edit_row, secret=True)
def whom_an_event_involves(pick):
    return {"slug": "events", "key": pick.key(Event), "values": {"involves": pick.keys(Subject)}}
