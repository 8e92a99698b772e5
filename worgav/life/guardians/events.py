"""What the services of a Champion's life share."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import TypedDict

from campaign.core.characters.models import Character
from campaign.core.journal.for_players import notice
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid
from campaign.core.rows.models import GameRow
from rules.steps import Ruling, Step
from rules.worgav.actions import Check, Outcome, Result
from rules.worgav.dice import read
from rules.worgav.odds import percent
from rules.worgav.trials import undergo
from worgav.champions.models import Champion
from worgav.champions.services import find_champion
from worgav.life.guardians.models import Guardian, LifeEvent
from worgav.rolls.player import Odds, odds_of


class Tried(TypedDict, total=False):
    """A preview has only the odds, unless it is given a tape."""

    odds: Odds
    tape: str
    outcome: Outcome


def guardian_of(work: UnitOfWork, character: Character) -> Guardian:
    found = work.read(Guardian.objects.filter(character=character))
    return found[0] if found else work.new(Guardian, character=character)


def finished_champion(work: UnitOfWork, character: str) -> Champion:
    """`find_champion`, for what cannot happen in the middle of creation."""
    champion = find_champion(work, character)
    if Guardian.objects.filter(character=champion.character_id, in_creation=True).exists():
        raise Conflict(f"Finish creating {champion} first.")
    return champion


def owned[Row: GameRow](
    work: UnitOfWork, model: type[Row], champion: Champion, key: str, field: str, **only: bool
) -> Row:
    """One of this Champion's rows. Anybody else's is refused as if it did not exist."""
    mine = {"id": work.campaign.id_of(key), "character": champion.character_id, **only}
    if not (found := work.read(model.objects.filter(**mine))):
        raise Invalid(f"{champion} has no such {model._meta.verbose_name}.", field)
    return found[0]


def event(work: UnitOfWork, who: Character, headline: str, steps: Iterable[Step] = ()) -> LifeEvent:
    """Explain something in the journal, and return its unsaved row for the life record."""
    steps = list(steps)
    work.explain(f"{who}: {headline}", steps)
    return work.new(
        LifeEvent,
        character=who,
        headline=headline,
        steps=[{**asdict(step), "details": list(step.details)} for step in steps],
        typed=any(face["typed"] for face in work.entry.faces),
        at=work.entry.at,
        date=work.entry.date,
    )


def news(
    work: UnitOfWork, who: Character, headline: str, steps: Iterable[Step] = ()
) -> list[GameRow]:
    """An `event` that goes in the player's feed as well."""
    return [event(work, who, headline, steps), notice(work, who.id, headline)]


def report(work: UnitOfWork, who: Character, headline: str, steps: Iterable[Step] = ()) -> None:
    """Save the action's main `news`, and make it the journal entry's summary."""
    work.save(*news(work, who, headline, steps))
    work.say(f"{who}: {headline}", secret=who.npc, to_player=True)


def roll_check(
    work: UnitOfWork, check: Ruling[Check], tape: str, *, reroll: bool
) -> Ruling[Result]:
    """Roll a check, or judge the roll that was typed.

    Refuse nothing after this: a refusal would let the roll be made again.
    """
    work.foresee({"odds": odds_of(check.result)})
    if work.preview and not tape:
        chances = (f"{o.label} {percent(p)}" for o, p in check.result.odds().items() if p)
        work.explain(" · ".join(chances), check.steps)
    with work.dice(read(tape).faces if tape else None, "tape") as dice:
        return undergo(check, dice, reroll=reroll and not tape)


def tried(result: Result) -> Tried:
    return {"odds": odds_of(result.check), "tape": str(result.tape), "outcome": result.outcome}
