from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Key
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict
from campaign.world.turn_order.models import Fight, Stage
from campaign.world.turn_order.queries import running_fight


@action("fight.start", "Fight started")
def start_fight(work: UnitOfWork, *, fight: Key) -> None:
    """Start a prepared fight."""
    row = work.find(Fight, fight)
    if other := running_fight(work.campaign):
        raise Conflict(f"{other} is under way. End it before you start another.")
    row.stage = Stage.RUNNING
    work.save(row)
    work.say(f"Started {row}")
