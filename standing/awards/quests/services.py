from collections import defaultdict
from collections.abc import Sequence

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.world.calendar.effects import CALENDAR_EFFECTS, CalendarEffect
from campaign.world.merging.services import BEFORE_MERGING, Merge
from rules.calendar import GameDate
from rules.standing.quests import Bar, Closed
from rules.standing.tiers import Change, Effect
from rules.steps import Step, listed
from standing.awards.quests.models import Completion, Quest
from standing.awards.quests.queries import Chance, Posting, gatherings, postings
from standing.awards.services import Award, acted_on, grant, pool_history
from standing.records.services import Changes

MOST_NAMED = 8


@action("quest.complete", "Quest handed in", Game.CODEX)
def complete_quest(
    work: UnitOfWork,
    *,
    characters: Sequence[str],
    quest: str,
    target: str | None = None,
    effect: Effect | None = None,
    note: str = "",
    override: bool = False,
) -> Changes:
    """Hand in a quest. If it is closed to any of them, the 409 has `refused`: who, why, until when.

    `target` may be a member of the Affiliation whose quest it is. `override` allows it anyway.
    """
    who = work.find_all(Character, characters, "characters")
    return grant(work, who, [quest_award(work, who, quest, target, effect, override)], note, False)


def quest_award(
    work: UnitOfWork,
    who: Sequence[Character],
    quest: str,
    target: str | None,
    effect: Effect | None,
    override: bool,
) -> Award:
    done = work.find(Quest, quest, "quest")
    whom = acted_on(work, done.target_id, target, "quest")

    (posting,) = postings(work.campaign, [done], who)
    work.read(row for chance in posting.chances for row in chance.completions)
    barred = [(chance, chance.closed) for chance in posting.chances if chance.closed]
    if barred:
        _refuse(work, posting, barred, override)
    when = {"month_number": posting.today.month_number, "date": posting.today.label}
    work.save(
        *(
            work.new(
                Completion, quest=done, character=c.character, overridden=bool(c.closed), **when
            )
            for c in posting.chances
        )
    )

    change = Change(done.points, effect=effect)
    told = f"handed in “{done}” to {whom}, {change}"
    if barred:
        told += f" (closed to {listed([c.character.name for c, _ in barred])}, and overridden)"
    return Award(whom, change, told, {c.character.id: _steps(posting, c) for c in posting.chances})


def _refuse(
    work: UnitOfWork, posting: Posting, barred: Sequence[tuple[Chance, Closed]], override: bool
) -> None:
    by_reason = defaultdict(list)
    for chance, closed in barred:
        by_reason[_reason(posting, chance, closed)].append(chance.character.name)
    sentences = (
        f"“{posting.quest}” is refused for {listed(names)}: {reason}"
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
    reason = f"{' '.join(sentences)} Only your override allows it."
    work.confirm("override", override, reason, refused=refused)


def _reason(posting: Posting, chance: Chance, closed: Closed) -> str:
    if closed.bar is Bar.DONE:
        return f"it was completed on {chance.completions[0].date}, and does not repeat."
    cause = "it was already handed in this month"
    if closed.bar is Bar.OUT_OF_SEASON:
        cause = f"it is out of season, being gathered in {posting.season}"
    if closed.reopens:
        return f"{cause}. It reopens on {closed.reopens}."
    return f"{cause}. No month of the calendar is in that season."


def _steps(posting: Posting, chance: Chance) -> list[Step]:
    quest, steps = posting.quest, []
    if quest.target.dead:
        steps.append(Step(f"{quest.target} is dead.", warning=True))
    if chance.closed:
        cause = chance.closed.bar.replace("_", " ")
        steps.append(Step(f"Closed ({cause}), but for the GM's override.", True, warning=True))
    elif quest.season:
        steps.append(Step("It is in season, and counts once in each calendar month.", house=True))
    if quest.rewards and chance.completions:
        steps.append(Step("A repeat awards points only, and no other rewards."))
    elif quest.rewards:
        steps.append(Step(f"A first completion also earns: {quest.rewards}"))
    return steps


@BEFORE_MERGING.add
def pool_completions(work: UnitOfWork, merge: Merge) -> None:
    """Or a quest that was done for the duplicate could be handed in again."""
    pool_history(work, merge, Completion, "quest")


def _turn_of_the_month(work: UnitOfWork, before: GameDate, after: GameDate) -> None:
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
            work.explain(f"So it is with {more:,} more of the gathering quests.")


CALENDAR_EFFECTS.add(CalendarEffect(_turn_of_the_month, Game.CODEX))
