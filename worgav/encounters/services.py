"""Playing an encounter. `mustering` prepares one, and `ending` closes it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict, Unpack

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Key, Name, Omittable, OneLine, Version
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid
from campaign.core.rows import names
from campaign.core.rows.models import LINE_LENGTH
from campaign.transfer.exports.soundness import CROSS_CHECKS
from campaign.world.plans.kinds import READY_KINDS
from rules.labels import Labelled
from rules.steps import Step
from rules.worgav.bodies import DamageSource, HarmKind, Vitality, check_grams
from rules.worgav.combat import RECOVERIES, Stance, Trial
from worgav.encounters import attacks, rounds, trials
from worgav.encounters.attacks import Arms
from worgav.encounters.fight import Fight, fight_in, fight_of
from worgav.encounters.forecasts import Swung, foresee, foresee_all, rolled
from worgav.encounters.lineup import Due, named
from worgav.encounters.models import INITIATIVE, PLAYERS, Unit
from worgav.encounters.queries import check_may_part, momentum_hype
from worgav.encounters.readying import ENCOUNTER
from worgav.encounters.soundness import check_lineups
from worgav.life.gear.models import Belonging
from worgav.life.hosts.services import BEFORE_PARTING
from worgav.rolls.attempts import MOMENTUM, exact
from worgav.rolls.dice import TypedTape

READY_KINDS.add(ENCOUNTER)
MOMENTUM.add(momentum_hype)
BEFORE_PARTING.add(check_may_part)
CROSS_CHECKS.add(check_lineups)

# About a combat host's sprint for six seconds.
LONGEST_MOVE = 60


class Stepped(TypedDict):
    round: int
    phase: int
    next: str


class Catastrophe(Labelled):
    DEATH = "death"
    DESTRUCTION = "destruction"
    LOSS_OF_CONTROL = "loss_of_control"


@action("encounter.advance", "Encounter advanced", Game.WORGAV)
def advance(
    work: UnitOfWork,
    *,
    encounter: str,
    tapes: Omittable[Sequence[OneLine]] = None,
    onward: bool = False,
    version: Version = None,
) -> Stepped:
    """Play the next step: any rolls that are owed, or else the next phase.

    `tapes` has one for each of the encounter's `rolls`. `onward` plays on, with Tablekeep's
    dice, until one of the party has something to do or the round ends.
    """
    fight = fight_in(work, encounter)
    work.expect(fight.encounter, version)
    if waiting := fight.catastrophes():
        raise Conflict(f"First rule on the catastrophe of {named(waiting)}.")
    if not any(unit.acts for unit in fight.units):
        raise Conflict("Add somebody to the encounter first.")
    if onward and tapes:
        raise Invalid("With your own dice, you can play only one step at a time.", "tapes")
    row, summary, due = fight.encounter, fight.next_step(), fight.due()
    dealt = trials.assign_tapes(fight, due, tapes)
    fight.typed &= not onward
    foresee_all(fight, due, typed=bool(dealt))
    rounds.step(fight, dealt)
    while onward and row.phase not in (INITIATIVE, PLAYERS) and not fight.owed():
        rounds.step(fight, {})
        summary = f"Round {row.round} plays on"
    fight.save(f"{row}: {summary}")
    return {"round": row.round, "phase": row.phase, "next": fight.next_step()}


@action("encounter.attack", "Attack", Game.WORGAV, for_players=True)
def make_attack(
    work: UnitOfWork,
    *,
    unit: str,
    target: Key,
    tape: TypedTape = "",
    defense: Name = "",
    **arms: Unpack[Arms],
) -> Swung:
    """Attack, on the unit's turn; the GM may at any time. A typed fumble can add its chain: `P5/7`.

    `defense` is the target's tape, which only the GM types. On a typed tie, attack again.
    """
    fight, attacker = fight_of(work, unit)
    _check_turn(fight, attacker)
    victim = fight.unit(target, "target")
    if victim is attacker or not victim.present:
        raise Invalid("Choose another unit, that is still there to be hit.", "target")
    if defense and (work.by_player or not fight.defends(victim)):
        raise Invalid("You have no defense to roll here, so leave its dice empty.", "defense")
    attacks.check_no_chain_is_owed(attacker)
    attacks.arm(fight, attacker, arms)
    attacker.target = victim
    swing = attacks.attack_of(fight, attacker)
    known = foresee(fight, attacker, swing.bm, swing.check)
    if work.preview and work.by_player:
        return known
    fight.typed |= bool(tape) and not work.by_player
    result = attacks.attack(fight, attacker, victim, (tape, defense), ("tape", "defense"))
    # Show the GM what the player typed.
    terms = attacker.weapon, attacker.factor and f"factor {attacker.factor:g}"
    chosen = "".join(f", {term}" for term in terms if term and work.by_player)
    rounds.carry_on(fight)
    fight.save(f"{attacker} attacks {victim}: {trials.in_words(result)}{chosen}")
    return rolled(known, result)


@action("encounter.trial", "Owed roll made", Game.WORGAV, for_players=True)
def make_trial(
    work: UnitOfWork, *, unit: str, trial: Omittable[Trial] = None, tape: TypedTape = ""
) -> Swung:
    """Make a roll that the unit owes: the first, unless `trial` names another.

    Concentrate or Overcome can stand in for Disorientation, at the cost of the unit's next turn.
    """
    fight, roller = fight_of(work, unit)
    if not (roller.owed and roller.present):
        raise Conflict(f"{roller} has nothing to roll.")
    trial = trial or Trial(roller.owed[0])
    if trial not in roller.owed:
        if trial not in RECOVERIES or Trial.DISORIENTATION not in roller.owed:
            raise Conflict(f"{roller} does not have to roll {trial.label}.", "trial")
        roller.acted = True
    known = foresee(fight, roller, *trials.weigh(fight, roller, trial))
    # Leave the rolls that other units owe to the GM.
    fight.typed = True
    result = trials.roll_trial(fight, roller, trial, tape, "tape")
    rounds.carry_on(fight)
    fight.save(f"{roller} rolls {roller.last_roll}")
    return rolled(known, result)


@action("encounter.call", "Roll called for in a fight", Game.WORGAV)
def call_trial(
    work: UnitOfWork,
    *,
    encounter: str,
    units: Sequence[Key],
    trial: Trial,
    tapes: Omittable[Sequence[OneLine]] = None,
) -> None:
    """Have these units roll Morale, Shock or another trial. Players roll for their own Champions.

    If `tapes` has a roll for each unit, all of them are settled at once.
    """
    fight = fight_in(work, encounter)
    fight.check_begun()
    if trial is Trial.INITIATIVE:
        raise Invalid("Initiative is rolled as each round begins.", "trial")
    called = list(dict.fromkeys(fight.unit(key, "units") for key in units))
    if not called:
        raise Invalid("Choose at least one unit.", "units")
    for unit in called:
        if not (unit.present and (trial is Trial.MORTALITY or (unit.acts and unit.standing))):
            raise Invalid(f"{unit} is in no state to roll {trial.label}.", "units")
        fight.owe(unit, trial)
    due = [Due(unit, trial) for unit in called]
    dealt = trials.assign_tapes(fight, due, tapes)
    foresee_all(fight, due, typed=bool(dealt))
    trials.roll_owed(fight, list(dealt), dealt)
    rounds.carry_on(fight)
    fight.save(f"{trial.label} for {named(called)}")


@action("encounter.hold", "Turn taken without attacking", Game.WORGAV, for_players=True)
def hold(work: UnitOfWork, *, unit: str, move: int = 0, break_away: bool = False) -> None:
    """Use the turn to hold, to `move` some metres along the line, or to `break_away`."""
    fight, mover = fight_of(work, unit)
    _check_turn(fight, mover)
    if abs(move) > LONGEST_MOVE:
        raise Invalid(f"A turn's move is at most {LONGEST_MOVE} m either way.", "move")
    mover.acted, mover.position = True, mover.position + move
    if break_away:
        mover.take(Stance.WITHDRAWN)
    did = "breaks away" if break_away else f"moves to {mover.position:,} m" if move else "holds"
    fight.tell(f"{mover} {did}", (), mover)
    rounds.carry_on(fight)
    fight.save(f"{mover} {did}")


@action("encounter.rejoin", "Fight rejoined", Game.WORGAV, for_players=True)
def rejoin(work: UnitOfWork, *, unit: str) -> None:
    """Come back after a round or more withdrawn. Momentum is lost only after ten rounds."""
    fight, returner = fight_of(work, unit)
    if not returner.may_rejoin:
        raise Conflict("A unit can rejoin only after it has been withdrawn for a round.")
    returner.take(Stance.FIGHTING)
    fight.tell(f"{returner} rejoins the fight", (), returner)
    fight.save(f"{returner} rejoins the fight")


@action("encounter.harm", "Unit harmed", Game.WORGAV)
def harm_unit(
    work: UnitOfWork,
    *,
    unit: str,
    grams: float,
    kind: HarmKind = HarmKind.REAL,
    cause: DamageSource = DamageSource.HAZARD,
    tape: TypedTape = "",
) -> None:
    """Damage from anything that the tracker does not run. `tape` is for its Mortality roll."""
    fight, victim = fight_of(work, unit)
    fight.check_begun()
    check_grams(grams)
    if not victim.present:
        raise Conflict(f"{victim} is dead or gone, and cannot be harmed.")
    steps = fight.harm(victim, exact(grams), kind.mix)
    told = f"{victim} takes {kind} damage ({cause.label.lower()})"
    fight.tell(told, steps, victim)
    if Trial.MORTALITY in victim.owed:
        foresee_all(fight, [Due(victim, Trial.MORTALITY)], typed=bool(tape))
        if tape:
            trials.roll_trial(fight, victim, Trial.MORTALITY, tape, "tape")
    elif tape:
        raise Invalid("No Mortality roll is needed, so leave your dice empty.", "tape")
    rounds.carry_on(fight)
    fight.save(told)


@action("encounter.catastrophe", "Catastrophe ruled on", Game.WORGAV)
def rule_on_catastrophe(work: UnitOfWork, *, unit: str, choice: Catastrophe) -> None:
    """A category 10 is the unit's death, its weapon's destruction, or its loss of control."""
    fight, victim = fight_of(work, unit)
    if victim not in fight.catastrophes():
        raise Conflict(f"{victim} has had no catastrophe.")
    victim.catastrophe = False
    if choice is Catastrophe.DEATH:
        fight.become(victim, replace(victim.body.frame, state=Vitality.DEAD))
        told = f"{victim} is {victim.body.frame.looks.lower()}"
    elif choice is Catastrophe.DESTRUCTION:
        told = f"{victim}’s {victim.weapon or 'weapon'} is destroyed"
        _disarm(work, victim)
    else:
        victim.stunned, told = True, f"{victim} is stunned until a recovery roll succeeds"
    fight.tell(told, [Step(f"The GM chose {choice.label.lower()}.")], victim)
    rounds.carry_on(fight)
    fight.save(told)


@action("encounter.narrate", "Narration", Game.WORGAV)
def narrate(work: UnitOfWork, *, encounter: str, text: OneLine) -> None:
    """Tell the players what they see and hear."""
    fight, line = fight_in(work, encounter), names.tidy(text)
    fight.check_begun()
    if not 0 < len(line) <= LINE_LENGTH:
        raise Invalid(f"Write 1 to {LINE_LENGTH} characters.", "text")
    fight.tell(line)
    fight.save(f"{fight.encounter}: {line}")


def _check_turn(fight: Fight, unit: Unit) -> None:
    fight.check_begun()
    if not unit.able:
        raise Conflict(f"{unit} is in no state to act.")
    if unit.owed:
        raise Conflict(f"{unit} must first roll {Trial(unit.owed[0]).label}.")
    if fight.work.by_player and unit not in fight.up():
        raise Conflict(f"It is not the turn of {unit}.")


def _disarm(work: UnitOfWork, unit: Unit) -> None:
    carried = Belonging.objects.filter(character=unit.champion_id, archived=False, number=None)
    if item := carried.filter(name__iexact=unit.weapon).order_by("serial").first():
        item.archived, item.quantity = item.quantity == 1, max(1, item.quantity - 1)
        work.save(item)
    unit.weapon, unit.scale, unit.grams, unit.skill = "", None, None, "Melee Strike"
