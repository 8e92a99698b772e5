"""The dice of an action, and what follows from them: its line in the log, its XP, its fumble."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from campaign.core.journal.for_players import notice
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict
from rules.steps import Step
from rules.worgav.abilities import HIGHEST_NATURAL
from rules.worgav.actions import Outcome
from rules.worgav.fumbles import TRIPLE, Chain, Fumble, severity
from rules.worgav.skills import Tier
from worgav.champions.models import MOST_XP, Champion
from worgav.rolls.dice import throw
from worgav.rolls.models import Roll
from worgav.rolls.queries import LOGGED, TALLIED, log_of
from worgav.rolls.tables import FUMBLES
from worgav.tables.lost import Filled


def land(work: UnitOfWork, roll: Roll, typed: str = "") -> None:
    """Roll the die, once `Attempts.weigh` has set the odds. The caller saves the roll.

    Nothing may refuse once this has run, or the refusal would be a roll that left no trace.
    """
    tape = throw(work, typed, roll.die)
    judged = roll.as_check.judge(tape)
    roll.first_tape, roll.tape, roll.outcome = roll.tape, str(tape), judged.result
    roll.typed |= bool(typed)
    roll.xp = tape.xp
    roll.may_reroll = roll.best_ability > HIGHEST_NATURAL and not roll.first_tape
    roll.chain_owed = judged.result is Outcome.FUMBLE
    roll.note([tape.working])
    roll.note(judged.steps, telling=True)
    # Somebody who may reroll, or who uses real dice, rolls the Fumble Chain as a separate step.
    if roll.chain_owed and not (typed or roll.may_reroll):
        follow_chain(work, roll)


def enter(work: UnitOfWork, roll: Roll) -> None:
    """Give a roll the next place in its log. The roll before it can no longer be rerolled."""
    last = log_of(roll.character_id).first()
    roll.place = (last.place or 0) + 1 if last else 1
    roll.at, roll.date = work.entry.at, work.entry.date
    if last and last.may_reroll:
        last.may_reroll = False
        work.save(last)


def check_nothing_owed(*characters: str) -> None:
    if owed := Roll.objects.filter(LOGGED, character__in=characters, chain_owed=True).first():
        raise Conflict(f"First roll the Fumble Chain of {owed}.", roll=owed.key)


def fumbles_in_a_row(newest_first: Sequence[Roll]) -> int:
    return len(list(takewhile(lambda roll: roll.outcome == Outcome.FUMBLE, newest_first)))


def follow_chain(work: UnitOfWork, roll: Roll, faces: Sequence[int] | None = None) -> None:
    earlier = log_of(roll.character_id)
    if roll.place:
        earlier = earlier.filter(place__lt=roll.place)
    before = work.read(earlier[: TRIPLE - 1])
    streak = 1 + fumbles_in_a_row(before)
    fumble = Fumble(roll.bm, Tier(len(roll.abilities)), roll.best_ability, streak)
    with work.dice(faces) as dice:
        ruled = severity(fumble, dice, second_try=faces is None or len(faces) > 1)
    roll.category, roll.chain_owed, roll.may_reroll = ruled.result, False, False
    roll.typed |= faces is not None
    roll.note([Step(f"The {roll.chain} Fumble Chain is rolled."), *ruled.steps])
    if ruled.result:
        look_up(roll, FUMBLES[Chain(roll.chain)].read(work))


def look_up(roll: Roll, table: Filled) -> None:
    """Give a fumble what the table says of its category."""
    roll.effect = table.text(roll.category, "effect")
    roll.effect_from_book = table.source(roll.category, "effect") == "book"
    repair = table.number(roll.category, "repair")
    roll.repair_factor = float(repair) if repair else None


def bank(work: UnitOfWork, characters: Sequence[str] | None = None) -> dict[Champion, int]:
    """Move the running tally of these characters, or of all, onto their sheets."""
    tallied = Roll.objects.filter(TALLIED, campaign=work.campaign)
    rolls = list(tallied if characters is None else tallied.filter(character__in=characters))
    earned = Counter[str]()
    for roll in rolls:
        earned[roll.character_id] += roll.xp
        roll.banked, roll.may_reroll = True, False
    sheets = Champion.objects.filter(character__in=earned).select_related("character")
    banked = {sheet: earned[sheet.character_id] for sheet in sheets.order_by("serial")}
    notices = []
    for champion, xp in banked.items():
        champion.xp = min(MOST_XP, champion.xp + xp)
        notices.append(notice(work, champion.character_id, f"{xp:,} XP banked from your rolls."))
        work.explain(f"{champion} banks {xp:,} XP, and has {champion.xp:,}.")
    work.save(*rolls, *banked, *notices)
    return banked
