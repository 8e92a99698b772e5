from typing import Annotated, TypedDict

from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Confirmed, Key, Party
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid
from campaign.core.subjects.models import Text, TextKind
from campaign.world.calendar.effects import CALENDAR_EFFECTS, CalendarEffect
from campaign.world.clocks.models import ProgressClock
from campaign.world.clocks.queries import running, secret_of
from campaign.world.clocks.triggers import event_called
from campaign.world.knowledge import services as knowledge
from campaign.world.knowledge.models import Reveal
from rules.calendar import GameDate
from rules.clocks import ticked, ticks_due
from rules.steps import Step, counted, listed


class ClockTicked(TypedDict):
    id: str
    filled: int
    segments: int


@action("clock.tick", "Clock ticked")
def tick(
    work: UnitOfWork,
    *,
    clock: Key,
    by: Annotated[int, Ask(help="A negative number ticks it back.", signed=True)] = 1,
) -> ClockTicked:
    """Fill segments of a clock, or empty them. It stops at empty and at full."""
    row = work.find(ProgressClock, clock)
    before, row.filled = row.filled, ticked(row.filled, row.segments, by)
    if row.filled == before:
        said = f"“{row}” stays at {row.progress}"
    else:
        row.last_used = work.entry.serial
        said = f"Ticked “{row}” {'to' if by > 0 else 'back to'} {row.progress}"
    work.save(row)
    known = Reveal.objects.filter(campaign=work.campaign, thing=row.key).exists()
    work.say(f"{said}{'. It is full' * row.full}", secret=not known)
    return {"id": row.key, "filled": row.filled, "segments": row.segments}


@action("clock.consequence", "Clock's consequence chosen")
def set_consequence(
    work: UnitOfWork,
    *,
    clock: Key,
    secret: Annotated[Key | None, Ask(help="The id of a secret to reveal.")] = None,
    event: Annotated[Key | None, Ask(help="The id of a Module's event to fire.")] = None,
) -> None:
    """Choose what the GM is offered once this clock is full. What is left out is cleared."""
    row = work.find(ProgressClock, clock)
    row.secret, row.event, does = None, "", []
    if secret:
        row.secret = work.find(Text, secret, "secret")
        if row.secret.kind != TextKind.SECRET:
            raise Invalid("This campaign has no such secret.", "secret")
        does.append(f"reveal a secret {row.secret}")
    if event:
        if not (found := event_called(work.campaign, event)):
            raise Invalid("This campaign has no such event.", "event")
        [chosen] = work.read([found[1]])
        row.event = chosen.key
        does.append(f"fire “{chosen}”")
    work.save(row)
    work.say(f"Once full, “{row}” will offer {f'to {listed(does)}' if does else 'nothing'}")


@action("clock.settle", "Full clock dealt with")
def settle(
    work: UnitOfWork,
    *,
    clock: Key,
    reveal: bool = False,
    fire: bool = False,
    characters: Annotated[Party, Ask("For")] = (),
    again: Confirmed = False,
    confirm_hated: Confirmed = False,
) -> None:
    """Take a full clock off Loose ends. `reveal` its secret and `fire` its event, or do neither."""
    row = work.find(ProgressClock, clock)
    if not row.full:
        raise Conflict(f"“{row}” is not full. It is at {row.progress}.")
    if row.settled:
        raise Conflict(f"“{row}” has already been dealt with.")
    done = []
    if reveal:
        if not (secret := secret_of(row)):
            raise Invalid("This clock has no secret to reveal.", "reveal")
        knowledge.reveal.service(work, subject=secret.key, characters=characters)
        done.append(work.entry.summary)
    if fire:
        if not (found := event_called(work.campaign, row.event)):
            raise Invalid("This clock has no event to fire.", "fire")
        answers = {"again": again, "confirm_hated": confirm_hated}
        found[0].fire.service(work, event=row.event, characters=characters, **answers)
        done.append(work.entry.summary)
    row.settled = True
    work.save(row)
    work.say(". ".join([f"“{row}” ran out", *done]) if done else f"Dismissed the clock “{row}”")


def tick_with_the_days(work: UnitOfWork, before: GameDate, after: GameDate) -> None:
    due = []
    for clock in running(work.campaign).exclude(every_days=None).order_by("serial"):
        assert clock.every_days
        ticks = ticks_due(clock.every_days, clock.counted_from, before.number, after.number)
        if not ticks or clock.full:
            continue
        was, clock.filled = clock.filled, ticked(clock.filled, clock.segments, ticks)
        pace = "day" if clock.every_days == 1 else counted(clock.every_days, "day")
        steps = [Step(f"It ticks every {pace}.")]
        if clock.full:
            steps.append(Step("It is full, and waits for you in Loose ends.", warning=True))
        work.explain(f"The clock “{clock}” ticks from {was} to {clock.progress}.", steps)
        due.append(clock)
    work.save(*due)


CALENDAR_EFFECTS.add(CalendarEffect(tick_with_the_days))
