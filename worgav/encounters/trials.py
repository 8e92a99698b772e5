"""The rolls that a fight forces on its units, and what comes of each."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from campaign.core.refusals import Invalid
from rules.steps import Ruling, Step, counted, listed
from rules.worgav import combat
from rules.worgav.actions import Check, Outcome, Result
from rules.worgav.bodies import Vitality, survive
from rules.worgav.combat import RECOVERIES, Trial
from rules.worgav.dice import read
from rules.worgav.trials import may_reroll, undergo
from worgav.encounters.fight import Fight
from worgav.encounters.lineup import Due
from worgav.encounters.models import Unit

Tapes = dict[Due, str]


def assign_tapes(fight: Fight, rolls: Sequence[Due], tapes: Sequence[str] | None) -> Tapes:
    """Give each roll its typed tape. With none typed, Tablekeep rolls them all."""
    if not tapes:
        return {}
    if len(tapes) != len(rolls):
        which = f", in this order: {listed([str(roll) for roll in rolls], most=12)}" * bool(rolls)
        rule = (
            f"Type one result for each roll. This step makes {counted(len(rolls), 'roll')}{which}"
        )
        raise Invalid(f"{rule}. You typed {len(tapes)}.", "tapes")
    fight.typed = True
    return dict(zip(rolls, tapes, strict=True))


def weigh(fight: Fight, unit: Unit, trial: Trial) -> tuple[int, Ruling[Check]]:
    frame = unit.body.frame
    bm = combat.trial_bm(trial, fight.abilities(unit), frame, unit.hype)
    return bm.result, combat.trial_check(trial, bm, frame, fight.rules, fight.action_rules)


def throw(
    fight: Fight, unit: Unit, check: Ruling[Check], uses: str, tape: str, field: str
) -> Ruling[Result]:
    """Tablekeep uses a supernatural reroll on any failure. A typed roll is taken as final."""
    again = not tape and not unit.body.base and may_reroll(fight.abilities(unit), uses)
    faces = read(tape, check.result.sides, field).faces if tape else None
    with fight.work.dice(faces, field) as dice:
        return undergo(check, dice, reroll=again)


def in_words(result: Result) -> str:
    return f"{result.tape}|{result.outcome.symbol} {result.outcome.label}"


def roll_trial(
    fight: Fight, unit: Unit, trial: Trial, tape: str = "", field: str = "tapes"
) -> Result:
    bm, check = weigh(fight, unit, trial)
    rolled = throw(fight, unit, check, trial.uses, tape, field)
    result, frame, steps = rolled.result, unit.body.frame, list(rolled.steps)
    settled = RECOVERIES if trial in RECOVERIES else (trial,)
    unit.owed = [each for each in unit.owed if each not in settled]

    if trial is Trial.MORTALITY:
        fate = survive(frame, bm, result, fight.body_rules)
        frame, steps = fate.result, [*steps, *fate.steps]
        does = "survives" if result.outcome.succeeds else f"is {frame.looks.lower()}"
    elif trial is Trial.FATIGUE:
        does = "keeps going" if result.outcome.succeeds else "collapses, exhausted"
        frame = frame if result.outcome.succeeds else replace(frame, state=Vitality.DOWN)
    elif trial is Trial.SHOCK and result.outcome is Outcome.FUMBLE:
        frame, does = replace(frame, state=Vitality.DOWN), "collapses"
    else:
        react = combat.recover if trial in RECOVERIES else combat.after_morale
        nerve, does = react(unit.nerve, result.outcome)
        unit.feel(nerve)
        if trial in RECOVERIES and result.outcome.succeeds:
            frame = replace(frame, harm=frame.harm._replace(fear=0, confusion=0))

    fight.become(unit, frame)
    unit.last_roll = f"{trial.label}: {in_words(result)}"
    fight.tell(f"{unit} {does}", folded(unit.last_roll, steps), unit)
    return result


def folded(gist: str, steps: Iterable[Step]) -> list[Step]:
    """A roll as one line, with its working folded under it."""
    details = tuple(step.text + " (House rule)" * step.house for step in steps)
    return [Step(gist, details=details)]


def roll_owed(fight: Fight, rolls: Sequence[Due], tapes: Tapes) -> None:
    for due in rolls:
        if due.what in due.unit.owed:
            roll_trial(fight, due.unit, Trial(due.what), tapes.get(due, ""))


def settle(fight: Fight) -> None:
    """Roll at once what the GM's units owe. A player's roll waits for the player."""
    if not fight.typed:
        roll_owed(fight, [due for due in fight.owed() if not due.unit.played], {})
