from typing import Annotated

from django.utils.text import Truncator

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key, Name
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.rows.keys import key_of
from campaign.core.rows.models import NAME_LENGTH
from campaign.games.base_system.downtime.services import Monthly, set_pastime
from campaign.world.requests.kinds import REQUEST_KINDS, RequestKind
from campaign.world.requests.services import Asked, Reply, open_request, settle
from rules.base_system.downtime import IDLE_XP, Pastime

DOWNTIME = "downtime"


@action("request.downtime", "Request for downtime approved", Game.BASE)
def approve_downtime(
    work: UnitOfWork,
    *,
    player_request: Key,
    goal: Annotated[Name, Ask(help="What they use the time for. The player reads it.")] = "",
    monthly: Monthly = IDLE_XP,
    reply: Reply = "",
) -> Asked:
    """Mark the character as idle from today, and tell their player, as one entry."""
    row = open_request(work, player_request, DOWNTIME)
    who = [key_of(row.character_id)]
    set_pastime.service(work, characters=who, pastime=Pastime.IDLE, monthly=monthly, goal=goal)
    return settle(work, row, reply)


REQUEST_KINDS.add(
    RequestKind(
        name=DOWNTIME,
        label="Downtime",
        title="Downtime",
        text="What will they do with the time?",
        game=Game.BASE,
        approve=approve_downtime,
        initial=lambda row: {"goal": Truncator(" ".join(row.text.split())).chars(NAME_LENGTH)},
    )
)
