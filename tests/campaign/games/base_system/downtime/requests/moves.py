from campaign.games.base_system.downtime.requests.services import DOWNTIME, approve_downtime
from campaign.world.requests.models import PlayerRequest
from tests.promises.moves import move


@move(approve_downtime)
def downtime(pick):
    row = pick.key(PlayerRequest, status="open", kind=DOWNTIME)
    return {"player_request": row, "goal": pick.name(), "monthly": pick.number(1, 5)}
