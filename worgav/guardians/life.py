"""What the services of a Champion's life share."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import TypedDict

from campaign.cast.models import Character
from campaign.journal.act import Act
from campaign.players.services import notice
from campaign.refusals import Conflict, Invalid
from campaign.rows.models import GameRow
from rules.steps import Ruling, Step
from rules.worgav.actions import Check, Outcome, Result
from rules.worgav.dice import read
from rules.worgav.odds import percent
from rules.worgav.trials import undergo
from worgav.champions.models import Champion
from worgav.champions.services import find_champion
from worgav.guardians.models import Guardian, LifeEvent
from worgav.rolls.player import Odds, odds_of


class Tried(TypedDict, total=False):
    """A preview has only the odds, unless it is given a tape."""

    odds: Odds
    tape: str
    outcome: Outcome


def guardian_of(act: Act, character: Character) -> Guardian:
    found = act.read(Guardian.objects.filter(character=character))
    return found[0] if found else act.new(Guardian, character=character)


def finished_champion(act: Act, character: str) -> Champion:
    """`find_champion`, for what cannot happen in the middle of creation."""
    champion = find_champion(act, character)
    if Guardian.objects.filter(character=champion.character_id, in_creation=True).exists():
        raise Conflict(f"Finish creating {champion} first.")
    return champion


def owned[Row: GameRow](
    act: Act, model: type[Row], champion: Champion, key: str, field: str, **only: bool
) -> Row:
    """One of this Champion's rows. Anybody else's is refused just as one that is absent."""
    mine = {"id": act.campaign.id_of(key), "character": champion.character_id, **only}
    if not (found := act.read(model.objects.filter(**mine))):
        raise Invalid(f"{champion} has no such {model._meta.verbose_name}.", field)
    return found[0]


def event(act: Act, who: Character, headline: str, steps: Iterable[Step] = ()) -> LifeEvent:
    """Explain it in the journal, and make the line of the life record, to be saved."""
    steps = list(steps)
    act.explain(f"{who}: {headline}", steps)
    return act.new(
        LifeEvent,
        character=who,
        headline=headline,
        steps=[{**asdict(step), "details": list(step.details)} for step in steps],
        typed=any(face["typed"] for face in act.entry.faces),
        at=act.entry.at,
        date=act.entry.date,
    )


def news(act: Act, who: Character, headline: str, steps: Iterable[Step] = ()) -> list[GameRow]:
    """An `event` that goes in the player's feed as well."""
    return [event(act, who, headline, steps), notice(act, who.id, headline)]


def report(act: Act, who: Character, headline: str, steps: Iterable[Step] = ()) -> None:
    """Save the `news` that is the point of this act, and make it the entry's summary."""
    act.save(*news(act, who, headline, steps))
    act.say(f"{who}: {headline}", secret=who.npc, to_player=True)


def face(act: Act, check: Ruling[Check], tape: str, *, reroll: bool) -> Ruling[Result]:
    """Roll a trial, or judge the tape that stood at the table.

    Refuse nothing after this: a refusal would let the roll be made again.
    """
    act.foresee({"odds": odds_of(check.result)})
    if act.preview and not tape:
        chances = (f"{o.label} {percent(p)}" for o, p in check.result.odds().items() if p)
        act.explain(" · ".join(chances), check.steps)
    with act.dice(read(tape).faces if tape else None, "tape") as dice:
        return undergo(check, dice, reroll=reroll and not tape)


def tried(result: Result) -> Tried:
    return {"odds": odds_of(result.check), "tape": str(result.tape), "outcome": result.outcome}
