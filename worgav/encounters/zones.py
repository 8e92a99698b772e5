"""Phase 1: timed and flying things advance, and hazards harm whatever is in them."""

from fractions import Fraction

from rules.steps import Ruling, Step, counted
from rules.worgav import hazards as rule
from rules.worgav.combat import ROUND_SECONDS, Trial
from rules.worgav.hazards import HazardLayer, HazardRules
from worgav.encounters.fight import Fight
from worgav.encounters.house_rules import HAZARD_RULES
from worgav.encounters.models import Hazard, Unit
from worgav.encounters.trials import settle
from worgav.rolls.attempts import exact


def advance_hazards(fight: Fight) -> None:
    """Whatever they destroy may blow up in turn, within the same phase."""
    rules, done = HAZARD_RULES.read(fight.work), 0
    while waiting := fight.hazards[done:]:
        done += len(waiting)
        for hazard in waiting:
            start = hazard.position
            if _goes_off(fight, hazard):
                _expose(fight, hazard, (start if hazard.speed else hazard.position), rules)
        settle(fight)


def burn_down(fight: Fight) -> None:
    """Phase 4: a hazard that is active spreads, and has a round less to last."""
    for hazard in fight.hazards:
        if hazard.active:
            hazard.radius = min(rule.FARTHEST, hazard.radius + hazard.spread)
            if hazard.rounds is not None:
                hazard.rounds -= 1
                hazard.over = hazard.rounds == 0


def _tell(fight: Fight, hazard: Hazard, what: str) -> None:
    (fight.work.explain if hazard.hidden else fight.tell)(f"{hazard} {what}")


def _goes_off(fight: Fight, hazard: Hazard) -> bool:
    if hazard.fuse:
        _tell(fight, hazard, f"is {counted(hazard.fuse, 'round')} away")
        hazard.fuse -= 1
        return False
    what = "goes off" if hazard.tnt or hazard.rounds == 1 else "begins"
    if hazard.missile:
        marks = (unit.position for unit in fight.units if unit.present)
        ahead = rule.first_in_path(hazard.position, hazard.speed, marks)
        mark = hazard.target.position if hazard.target else ahead
        hazard.position, second = rule.fly(hazard.position, hazard.speed, mark)
        if second is None:
            _tell(fight, hazard, f"flies on, to {hazard.position:,} m")
            return False
        hazard.missile, hazard.speed = False, 0
        what = f"strikes at {hazard.position:,} m, in second {second}"
    hazard.position = rule.moved(hazard.position, hazard.speed)
    if not hazard.active:
        hazard.active = True
        hazard.hidden &= not hazard.tnt
        _tell(fight, hazard, what)
        if hazard.signal:
            fight.narrate(hazard.signal)
    return True


def _expose(fight: Fight, hazard: Hazard, start: int, rules: HazardRules) -> None:
    """Harm every unit that is in the hazard, or has crossed it in this round."""
    layer = HazardLayer(hazard.layer)
    for unit in fight.units:
        if not unit.present or (layer is HazardLayer.DISORIENTING and not unit.acts):
            continue
        if (dose := _dose(hazard, start, unit)) is None:
            continue
        steps = [*dose.steps, *fight.harm(unit, dose.result, layer.mix(rules))]
        if layer is not HazardLayer.LETHAL and unit.acts and unit.standing:
            unit.cut = max(unit.cut, rule.cut_for(unit.body.frame, hazard.cut))
            fight.owe(unit, Trial.DISORIENTATION)
            steps.append(
                Step(f"{'Sensors are' if unit.body.base else 'Range is'} cut {unit.cut}%.")
            )
        hazard.hidden &= not unit.in_view
        fight.tell(f"{hazard} catches {unit}", steps, unit)


def _dose(hazard: Hazard, start: int, unit: Unit) -> Ruling[Fraction] | None:
    frame = unit.body.frame
    if hazard.tnt:
        metres = abs(unit.position - hazard.position)
        if (severity := rule.blast(hazard.tnt, metres)) is None:
            return None
        dose, radius = rule.dose(severity, frame), float(rule.TNT_RADII[hazard.tnt])
        near = f"{metres:,} m from {hazard.tnt:,} kg of TNT, which kills half at {radius:g} m."
        return Ruling(dose.result, (Step(near), *dose.steps))
    came_from = unit.position - unit.speed * ROUND_SECONDS * unit.standing
    if rule.gap((start, hazard.position), (came_from, unit.position)) > hazard.radius:
        return None
    return Ruling(exact(hazard.grams)) if hazard.grams else rule.dose(hazard.severity, frame)
