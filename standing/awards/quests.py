"""Handing in a quest, and saying which quests open or close as the months pass."""

from collections import defaultdict
from collections.abc import Sequence

from campaign.core.characters.models import Character
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.world.cast.models import CastMember
from rules.calendar import GameDate
from rules.standing.quests import Bar, Closed
from rules.standing.tiers import Change, Effect
from rules.steps import Step, listed
from standing.awards.models import Award, Completion, Quest
from standing.awards.queries import Availability, Posting, gatherings, postings

MOST_NAMED = 8


def quest_award(
    work: UnitOfWork,
    who: Sequence[Character],
    done: Quest,
    whom: CastMember,
    effect: Effect | None,
    override: bool,
    points: int | None = None,
) -> Award:
    """`points` replaces the quest's own award."""
    (posting,) = postings(work.campaign, [done], who)
    work.read(row for chance in posting.chances for row in chance.completions)
    barred = [(chance, chance.closed) for chance in posting.chances if chance.closed]
    if barred:
        _refuse(work, posting, barred, override)
    record_completions(work, posting, posting.chances)

    change = Change(done.points if points is None else points, effect=effect)
    told = f"handed in “{done}” to {whom}, {change}"
    if barred:
        told += f" (overridden: it was closed to {listed([c.character.name for c, _ in barred])})"
    return Award(whom, change, told, {c.character.id: _steps(posting, c) for c in posting.chances})


def record_completions(work: UnitOfWork, posting: Posting, chances: Sequence[Availability]) -> None:
    now = posting.today
    shared = {"quest": posting.quest, "month_number": now.month_number, "date": now.label}
    work.save(
        *(
            work.new(Completion, character=c.character, overridden=bool(c.closed), **shared)
            for c in chances
        )
    )


def _refuse(
    work: UnitOfWork,
    posting: Posting,
    barred: Sequence[tuple[Availability, Closed]],
    override: bool,
) -> None:
    by_reason = defaultdict(list)
    for chance, closed in barred:
        by_reason[_reason(posting, chance, closed)].append(chance.character.name)
    sentences = (
        f"“{posting.quest}” is closed to {listed(names)}: {reason}"
        for reason, names in by_reason.items()
    )
    refused = [
        {
            "character": chance.character.key,
            "cause": closed.bar,
            "reopens": closed.reopens and closed.reopens.label,
        }
        for chance, closed in barred
    ]
    reason = f"{' '.join(sentences)} You can overrule that."
    work.confirm("override", override, reason, refused=refused)


def _reason(posting: Posting, chance: Availability, closed: Closed) -> str:
    if closed.bar is Bar.DONE:
        return f"it was completed on {chance.completions[0].date}, and does not repeat."
    cause = "it was already handed in this month"
    if closed.bar is Bar.OUT_OF_SEASON:
        cause = f"it is out of season, and can only be handed in during {posting.season}"
    if closed.reopens:
        return f"{cause}. It reopens on {closed.reopens}."
    return f"{cause}. No month of the calendar is in that season."


def _steps(posting: Posting, chance: Availability) -> list[Step]:
    quest, steps = posting.quest, []
    if quest.target and quest.target.dead:
        steps.append(Step(f"{quest.target} is dead.", warning=True))
    if chance.closed:
        why = _reason(posting, chance, chance.closed)
        steps.append(Step(f"The GM allows it, although {why}", house=True, warning=True))
    elif quest.season:
        steps.append(Step("It is in season, and can be handed in once a month.", house=True))
    if quest.rewards and chance.completions:
        steps.append(Step("They have done it before, so they get the points but no other rewards."))
    elif quest.rewards:
        steps.append(Step(f"A first completion also earns: {quest.rewards}"))
    return steps


def announce_seasons(work: UnitOfWork, before: GameDate, after: GameDate) -> None:
    if before.month_number == after.month_number:
        return
    news = defaultdict(list)
    for quest in gatherings(work.campaign):
        if quest.waits(after) and not quest.waits(before):
            news["opens again" if quest.months else "comes into season"].append(quest.label)
        elif before.season == quest.season != after.season:
            news["goes out of season"].append(quest.label)
    for what, names in news.items():
        for name in names[:MOST_NAMED]:
            work.explain(f"“{name}” {what}.")
        if more := len(names[MOST_NAMED:]):
            work.explain(f"The same goes for {more:,} more of the gathering quests.")
