"""The phases of a round. Each step plays one, or the rolls that are owed before it."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

from rules.steps import Step, counted, listed, signed
from rules.worgav import combat
from rules.worgav.actions import Outcome
from rules.worgav.bodies import HarmKind, Vitality
from rules.worgav.combat import BREAK_ROUNDS, TIMINGS, InitiativeMethod, Stance, Trial
from rules.worgav.hazards import moved
from worgav.encounters import trials
from worgav.encounters.attacks import attack, check_no_chain_is_owed
from worgav.encounters.fight import Fight
from worgav.encounters.lineup import ATTACK, DEFENSE, Due
from worgav.encounters.models import (
    ENEMIES,
    HAZARDS,
    INITIATIVE,
    NPCS,
    PLAYERS,
    UPKEEP,
    Allegiance,
    Fog,
    Unit,
)
from worgav.encounters.trials import Tapes
from worgav.encounters.zones import advance_hazards, burn_down


def step(fight: Fight, tapes: Tapes) -> None:
    encounter = fight.encounter
    if owed := fight.owed():
        trials.roll_owed(fight, owed, tapes)
    elif encounter.phase == INITIATIVE:
        _begin(fight, tapes)
        encounter.phase = NPCS if all(hazard.hidden for hazard in fight.hazards) else HAZARDS
        if fight.hazards and encounter.phase == NPCS:
            # Every hazard is hidden. Stopping at their phase would give them away.
            advance_hazards(fight)
    elif encounter.phase == HAZARDS:
        advance_hazards(fight)
        encounter.phase = NPCS
    elif encounter.phase == NPCS:
        _npcs_act(fight, tapes)
    elif encounter.phase == PLAYERS:
        for unit in fight.up():
            unit.acted = True
            fight.tell(f"{unit} holds", (), unit)
    else:
        _end(fight)
        encounter.phase = INITIATIVE
    carry_on(fight)


def carry_on(fight: Fight) -> None:
    """After anything that happens: settle what is owed, and hand the turn to whoever is next."""
    trials.settle(fight)
    encounter = fight.encounter
    while encounter.phase in (NPCS, PLAYERS):
        queue = fight.queue()
        encounter.phase = UPKEEP if not queue else PLAYERS if queue[0].played else NPCS
        if encounter.phase == PLAYERS:
            _heads_up(fight)
        if encounter.phase != NPCS:
            return
        _aim(fight)
        if any(unit.target for unit in fight.up()):
            return
        # NPCs with nobody to attack take no step, so a pause cannot give away one that is hidden.
        _npcs_act(fight, {})


def _begin(fight: Fight, tapes: Tapes) -> None:
    encounter, lines = fight.encounter, {}
    encounter.round += 1
    by_outcome = encounter.method == InitiativeMethod.OUTCOME
    for unit in fight.units:
        unit.outcome = ""
        # A bonus that was earned between rounds applies to this round.
        unit.bonus, unit.promised = unit.bonus + unit.promised, 0
        if unit.standing:
            unit.position = moved(unit.position, unit.speed)
        if not unit.fighting:
            continue
        _, check = trials.weigh(fight, unit, Trial.INITIATIVE)
        tape = tapes.get(Due(unit, Trial.INITIATIVE), "")
        rolled = trials.throw(fight, unit, check, Trial.INITIATIVE.uses, tape, "tapes").result
        unit.outcome, unit.snake = rolled.outcome.value, float(rolled.tape.snake)
        unit.last_roll = f"{'Initiative' if by_outcome else 'Recon'}: {trials.in_words(rolled)}"
        lines[unit] = f"{unit}: {trials.in_words(rolled)}"
        if by_outcome:
            lines[unit] += f", acts {TIMINGS[combat.timing(rolled.outcome)]}"
            if rolled.outcome is Outcome.FUMBLE:
                unit.bonus -= 1
                lines[unit] += ", at −1 BM"
    order = tuple(lines[unit] for unit in fight.in_order())
    how = f"{InitiativeMethod(encounter.method).label}: {counted(len(order), 'roll')}."
    fight.tell(f"Round {encounter.round} begins", [Step(how, details=order)])


def _alert(unit: Unit) -> bool:
    """The roll that gives a unit its turn is also its Recon."""
    return bool(unit.outcome) and Outcome(unit.outcome).succeeds


def _aim(fight: Fight) -> None:
    """An NPC whose target is out of the fight takes the nearest enemy that it can see."""
    fighting = [unit for unit in fight.units if unit.fighting and unit.fog != Fog.HIDDEN]
    # Of those that are as near, each takes the one that the fewest have chosen.
    chosen = Counter(unit.target_id for unit in fight.units if unit.able)
    for unit in fight.up():
        target = unit.target
        if target and (target.fighting if target.acts else target.present):
            continue
        side = None if unit.fog == Fog.HIDDEN else ENEMIES.get(unit.side)
        seen = [u for u in fighting if u.side == side and (u.fog != Fog.CONCEALED or _alert(unit))]
        unit.target = min(
            seen, key=lambda u: (abs(u.position - unit.position), chosen[u.id]), default=None
        )
        chosen[unit.target_id] += 1


def _npcs_act(fight: Fight, tapes: Tapes) -> None:
    check_no_chain_is_owed(*(unit for unit in fight.up() if unit.target))
    idle = []
    for unit in fight.up():
        if unit.able and unit.target and unit.target.present:
            typed = tapes.get(Due(unit, ATTACK), ""), tapes.get(Due(unit, DEFENSE), "")
            attack(fight, unit, unit.target, typed, ("tapes", "tapes"))
        else:
            unit.acted = True
            idle.append(str(unit))
    if idle:
        fight.work.explain(f"No attack from {listed(idle, most=5)}")


def _heads_up(fight: Fight) -> None:
    scouts = [u for u in fight.units if u.side == Allegiance.ALLY and u.fighting and _alert(u)]
    found = [u for u in fight.units if u.fog == Fog.CONCEALED and u.present and not u.in_view]
    if scouts and found:
        for unit in found:
            unit.fog = Fog.SPOTTED.value
        why = Step(f"The Recon of {scouts[0]} succeeded.", house=True)
        fight.tell(f"Recon spots {listed([str(unit) for unit in found], most=5)}", [why])


def _end(fight: Fight) -> None:
    fight.tell(f"Round {fight.encounter.round} ends")
    burn_down(fight)
    for unit in fight.units:
        unit.bonus, unit.promised, unit.acted = unit.promised, 0, False
        if unit.fog == Fog.SPOTTED and unit.present:
            unit.fog = Fog.CONCEALED.value
        if unit.present:
            _clear_head(fight, unit)
            _tire(fight, unit)


def _clear_head(fight: Fight, unit: Unit) -> None:
    body, left = unit.body, 100 - fight.rules.clearing
    body.fear, body.confusion = body.fear * left // 100, body.confusion * left // 100
    if unit.standing and (unit.cut or unit.stunned):
        fight.owe(unit, Trial.DISORIENTATION)


def _tire(fight: Fight, unit: Unit) -> None:
    if unit.stance != Stance.FIGHTING or unit.body.state != Vitality.UP:
        unit.rounds_away += 1
        if unit.momentum and unit.rounds_away >= BREAK_ROUNDS:
            unit.feel(replace(unit.nerve, momentum=0))
            fight.tell(f"{unit} calms down after a minute's break", (), unit)
    elif unit.momentum and not unit.body.base:
        why = Step(f"Momentum {signed(unit.momentum)} costs {abs(unit.momentum)} fatigue a round.")
        steps = fight.harm(unit, Fraction(abs(unit.momentum)), HarmKind.FATIGUE.mix)
        fight.work.explain(f"{unit} tires", [why, *steps])
        if unit.standing and unit.body.frame.factor >= Fraction(1, 2):
            fight.owe(unit, Trial.FATIGUE)
