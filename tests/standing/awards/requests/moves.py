from campaign.world.requests.models import PlayerRequest
from standing.awards.requests.services import GIFT, QUEST, approve_gift, approve_quest
from tests.promises.moves import move


@move(approve_gift)
def gift(pick):
    row = pick.key(PlayerRequest, status="open", kind=GIFT)
    return {"player_request": row, "gift": pick.one("", pick.name()), "reply": pick.name()}


@move(approve_quest)
def quest(pick):
    return {"player_request": pick.key(PlayerRequest, status="open", kind=QUEST), "override": True}
