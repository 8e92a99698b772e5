from campaign.core.characters.models import Character
from standing.awards.modules.models import ScriptedEvent
from standing.awards.modules.services import fire_event
from tests.promises.moves import move


@move(fire_event)
def fire(pick):
    event = pick.key(ScriptedEvent)
    return {
        "characters": pick.keys(Character),
        "event": event,
        "again": True,
        "confirm_hated": True,
    }
