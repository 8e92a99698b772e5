from typing import Annotated

from campaign.core.campaigns.lookups import rows_with
from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import BEFORE_COMMIT, action
from campaign.core.journal.arguments import Ask, Confirmed, Key, Omittable, OneLine, Party
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid
from campaign.world.announcements.announcing import FIND_NEWS
from campaign.world.plans.kinds import READY_KINDS
from rules.steps import Step, listed
from standing.awards.models import Completion, Quest, Status
from standing.quests import rewarding
from standing.quests.announcing import announce_quests
from standing.quests.models import Objective
from standing.quests.readying import QUEST
from standing.tracking.reasons import Reason, say_who_reads, tidied

Amount = Annotated[Omittable[int], Ask(help="The quest's own by default. 0 drops it.")]

FIND_NEWS.add(announce_quests)
READY_KINDS.add(QUEST)


@BEFORE_COMMIT.add
def follow_completions(work: UnitOfWork) -> None:
    """One character's completion can change the status that every player sees."""
    quests = {row.quest_id for row in work.written if isinstance(row, Completion)}
    work.projected += rows_with(Quest, "id", quests)


@action("quest.status", "Quest's status changed")
def set_status(work: UnitOfWork, *, quest: Key, status: Status) -> None:
    """Set a quest's status. It gives no rewards, and takes none back."""
    row = work.find(Quest, quest)
    row.marked = status
    work.save(row)
    work.say(f"Marked “{row}” as {Status(status).label.lower()}")


@action("quest.tick", "Objective ticked or unticked")
def tick(work: UnitOfWork, *, objective: Key, done: bool = True) -> None:
    """Tick an objective or, with `done: false`, untick it."""
    row = work.find(Objective, objective)
    row.done = done
    work.save(row)
    work.say(f"{'Ticked' if done else 'Unticked'} {row}")


@action("quest.reorder", "Objective moved")
def move_objective(work: UnitOfWork, *, objective: Key, up: bool = True) -> None:
    """Swap an objective with the one above it or, with `up: false`, the one below."""
    row = work.find(Objective, objective)
    siblings = Objective.objects.filter(quest=row.quest_id, archived=False)
    if up:
        other = siblings.filter(position__lt=row.position).order_by("-position").first()
    else:
        other = siblings.filter(position__gt=row.position).order_by("position").first()
    if other is None:
        raise Conflict(f"{row} is already {'first' if up else 'last'}.")
    row.position, other.position = other.position, row.position
    work.save(row, other)
    work.say(f"Moved {row} {'up' if up else 'down'}")


@action("quest.finish", "Quest finished")
def finish(
    work: UnitOfWork,
    *,
    quest: Key,
    characters: Annotated[Party, Ask("Who finished it")],
    points: Amount = None,
    reputation: Amount = None,
    xp: Amount = None,
    coins: Amount = None,
    rewards: Annotated[Omittable[OneLine], Ask(help="The quest's own by default.")] = None,
    tell: Annotated[
        Omittable[bool], Ask(help="Whether their players read `rewards`. By default, if shown.")
    ] = None,
    reason: Reason = "",
    override: Confirmed = False,
) -> None:
    """Mark a quest as done, and give each character its rewards, as one entry.

    `points` is Standing and `reputation` is steps, both with the giver. A gathering quest goes
    back on offer. If the Codex has closed the quest to somebody, it is a 409 without `override`.
    """
    row = work.find(Quest, quest)
    who = work.find_all(Character, characters, "characters")
    repeats = bool(row.season) and work.campaign.plays(Game.CODEX)
    if row.marked == Status.DONE and not repeats:
        raise Conflict(f"“{row}” is already done. To finish it again, first mark it as under way.")
    asked = {"points": points, "reputation": reputation, "xp": xp, "coins": coins}
    amounts = rewarding.amounts(work.campaign, row, asked)
    words = (row.rewards if rewards is None else rewards).strip()
    if not who and (words or any(amounts.values())):
        raise Invalid("Choose at least one character to reward.", "characters")

    row.marked = Status.OFFERED if repeats else Status.DONE
    work.save(row)
    left = Objective.objects.filter(quest=row, archived=False, done=False).order_by("position")
    work.explain(
        f"“{row}” {'goes back on offer' if repeats else 'is done'}",
        [Step(f"Not ticked: {listed([str(each) for each in left], 3)}.")] if left else [],
    )
    told = row.rewards_shown if tell is None else tell
    given = rewarding.give(
        work, row, who, amounts, words, reason=reason, tell=told, override=override
    )
    say_who_reads(work, tidied(reason))
    by = f"{listed([each.name for each in who])} finished" if who else "Finished"
    work.say(f"{by} “{row}”" + (f": {'; '.join(given)}" if given else ""))
