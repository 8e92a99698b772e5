"""What poisons do as time passes."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Q

from campaign.core.journal.dice import NotRolled
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.rows.models import GameRow
from campaign.games.base_system.poisons.models import Poisoning
from campaign.games.base_system.poisons.queries import running
from campaign.games.base_system.vitals.models import Vitals
from campaign.games.base_system.vitals.queries import all_vitals
from campaign.games.base_system.vitals.services import change_body
from rules.base_system import courses
from rules.calendar import GameDate, span
from rules.dice import Dice
from rules.steps import Step, counted, listed

# For a long poisoning, show the first and last few effects, and collapse the rest.
SHOWN, MOST_FOLDED = 3, 200


def run_poisons(work: UnitOfWork, before: GameDate, after: GameDate) -> None:
    doses: dict[str, list[Poisoning]] = defaultdict(list)
    for row in running(work.campaign):
        doses[row.vitals_id].append(row)
    rows: list[GameRow] = []
    struck = []
    for victim in all_vitals(work.campaign).filter(Q(id__in=doses) | ~Q(conditions={})):
        due = [row for row in doses[victim.id] if row.due is not None and row.due <= after.moment]
        if not due and victim.body.at(after.moment) == victim.body:
            continue
        struck += [str(victim)] if due and not victim.body.dead else []
        try:
            with work.dice() as dice:
                rows += run_in(work, victim, doses[victim.id], before.moment, after.moment, dice)
        except NotRolled:
            # Catch it, so that the preview goes on to other victims and calendar effects.
            coming = [Step(forecast(row, before.moment)) for row in due]
            work.explain(f"Poison takes effect in {victim}, and its dice are rolled", coming)
            work.depends_on = "the dice"
    work.save(*rows)
    if struck:
        work.say(f"{work.entry.summary}. Poison took effect in {listed(struck, 3)}", secret=True)


def run_in(
    work: UnitOfWork, victim: Vitals, doses: Sequence[Poisoning], since: int, until: int, dice: Dice
) -> list[GameRow]:
    """Run one victim's poisonings together. Returns the rows to save."""
    ruling = courses.run(victim.body, [row.course for row in doses], since, until, dice)
    body, after = ruling.result
    felt, moved = [], []
    for row, course in zip(doses, after, strict=True):
        felt += [row] if course.effects > row.effects and course.harm else []
        moved += [row] if course != row.course else []
        row.follow(course)
    work.read(row.poison for row in moved)
    return [*moved, *change_body(work, victim, body, _folded(ruling.steps), symptoms(felt))]


def symptoms(doses: Sequence[Poisoning]) -> str:
    """Sorted and without repeats, so that the player cannot tell how many doses there are."""
    felt = sorted({row.poison.symptoms for row in doses} - {""})
    named = sorted({row.poison.name for row in doses if row.known})
    return " ".join([*felt, f"From {listed(named)}."] if named else felt)


def forecast(row: Poisoning, moment: int) -> str:
    return f"{row.poison}, in {wait_for(row, moment)}: {row.course.outlook}."


def wait_for(row: Poisoning, moment: int) -> str:
    return span(max(0, (row.due or 0) - moment))


def _folded(steps: Sequence[Step]) -> list[Step]:
    middle = steps[SHOWN:-SHOWN]
    if len(middle) < SHOWN:
        return list(steps)
    averaged = any(step.house for step in middle)
    details = tuple(step.text for step in middle[:MOST_FOLDED])
    fold = Step(f"Then {counted(len(middle), 'more line')}.", house=averaged, details=details)
    return [*steps[:SHOWN], fold, *steps[-SHOWN:]]
