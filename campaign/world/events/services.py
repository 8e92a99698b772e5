from campaign.core.journal.actions import BEFORE_COMMIT
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.rebuilding import REBUILD
from campaign.world.calendar.effects import CALENDAR_EFFECTS, CalendarEffect
from campaign.world.events import milestones
from campaign.world.events.queries import Due, due
from campaign.world.events.reveals import REVEALS
from campaign.world.events.sessions import SESSIONS
from rules.calendar import GameDate
from rules.steps import Step

MOST_NAMED = 20


def say_what_falls_due(work: UnitOfWork, before: GameDate, after: GameDate) -> None:
    """It changes nothing, so it reads no event for undo."""
    found = due(work.campaign, before.plus(1), after, MOST_NAMED + 1)
    steps = [Step(_in_words(each)) for each in found[:MOST_NAMED]]
    if len(found) > MOST_NAMED:
        steps.append(Step("There are more. The timeline has them all."))
    if steps:
        work.explain("Events that fall due", steps)


def _in_words(each: Due) -> str:
    times = f"{len(each.times):,} times, from " if len(each.times) > 1 else ""
    return f"{each.event}: {times}{each.first}."


CALENDAR_EFFECTS.add(CalendarEffect(say_what_falls_due))
BEFORE_COMMIT.add(milestones.record)
REBUILD.add(milestones.rebuild)
milestones.CHRONICLES.add(SESSIONS)
milestones.CHRONICLES.add(REVEALS)
