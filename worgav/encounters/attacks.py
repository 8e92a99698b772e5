"""One unit's attack on another: its odds, the optional defense, its damage and its fumbles."""

from dataclasses import dataclass
from typing import TypedDict

from campaign.core.journal.arguments import Name
from campaign.core.refusals import Denied, Invalid
from campaign.core.rows import names
from campaign.core.rows.models import NAME_LENGTH
from rules.steps import Ruling, Step
from rules.worgav import combat
from rules.worgav.actions import Check, Outcome, Result, prepare
from rules.worgav.combat import DEFENSE, Exchange
from rules.worgav.dice import USUAL_DIE, Tape, face_name
from rules.worgav.faith import battle_metric, faith
from rules.worgav.fumbles import CATASTROPHE, FRIENDLY_FIRE, SELF_HARM, Chain, Fumble, severity
from rules.worgav.skills import BOOK_SKILLS, Skill
from worgav.champions.tables import named
from worgav.encounters.fight import Fight
from worgav.encounters.models import Fog, Unit
from worgav.encounters.trials import folded, in_words, throw
from worgav.rolls.attempts import check_own_terms, exact
from worgav.rolls.log import check_nothing_owed, look_up
from worgav.rolls.models import Roll

BOOK_ATTACKS = {name: skill for name, skill in BOOK_SKILLS.items() if skill.attack}
_FACES = {face_name(face): face for face in range(1, USUAL_DIE + 1)} | {"1": 1, "10": USUAL_DIE}


class Arms(TypedDict, total=False):
    """A field that is left out keeps its value from the last attack. Null clears a number."""

    skill: Name
    factor: float | None
    weapon: Name
    scale: int | None
    grams: float | None


@dataclass
class Swing:
    """An attack or a defense that is ready to roll. A Champion's also has a `Roll` to log."""

    unit: Unit
    skill: Skill
    bm: int
    check: Ruling[Check]
    roll: Roll | None = None


@dataclass
class Thrown:
    swing: Swing
    result: Result
    steps: list[Step]
    typed: bool
    # The tape that a supernatural reroll replaced.
    first: str = ""
    category: int | None = None


def arm(fight: Fight, unit: Unit, arms: Arms) -> None:
    scale, grams = arms.get("scale"), arms.get("grams")
    if fight.work.by_player and (scale, grams) != (None, None):
        raise Denied(
            "Only the GM can set a weapon's damage.", "grams" if scale is None else "scale"
        )
    combat.check_weapon(scale, grams)
    if (weapon := names.tidy(arms.get("weapon", unit.weapon))) != unit.weapon:
        if fight.class_of(weapon):
            check_own_terms(fight.work)
        # Drop a multiplier that came from the old weapon's class.
        if unit.scale and unit.scale == fight.class_of(unit.weapon):
            unit.scale = None
        unit.weapon = weapon
    if (scale, grams) != (None, None):
        unit.scale, unit.grams = scale, grams
    elif not fight.work.by_player:
        unit.scale, unit.grams = arms.get("scale", unit.scale), arms.get("grams", unit.grams)
    if (factor := arms.get("factor", unit.factor)) != unit.factor:
        if factor is not None:
            faith(1, exact(factor))
        check_own_terms(fight.work)
        unit.factor = factor
    if name := arms.get("skill"):
        if (skill := _skill(fight, unit, name)) is None:
            raise Invalid(f"{unit} has no such skill.", "skill")
        unit.skill = skill.name


def _skill(fight: Fight, unit: Unit, name: str) -> Skill | None:
    """Anybody may try one of the book's attacks untrained."""
    own = fight.attempts.skills(fight.sheets[unit.champion_id]) if unit.champion_id else {}
    return named(own, name) or BOOK_ATTACKS.get(name) or named(BOOK_ATTACKS.values(), name)


def check_no_chain_is_owed(*attackers: Unit) -> None:
    """An attacker must first roll any Fumble Chain that they owe. A defender need not."""
    check_nothing_owed(*(unit.champion_id for unit in attackers if unit.champion_id))


def attack_of(fight: Fight, unit: Unit) -> Swing:
    skill = _skill(fight, unit, unit.skill) or BOOK_SKILLS["Melee Strike"]
    factor = unit.factor or float(fight.rules.attack_factor)
    return _weigh(fight, unit, skill, combat.at_range(factor, 0 if unit.body.base else unit.cut))


def defense_of(fight: Fight, unit: Unit) -> Swing:
    ours = Step("A defense uses Dexterity + Endurance + Luck.", house=True)
    return _weigh(fight, unit, DEFENSE, Ruling(float(fight.rules.attack_factor), (ours,)))


def _weigh(fight: Fight, unit: Unit, skill: Skill, factor: Ruling[float]) -> Swing:
    attempts, work = fight.attempts, fight.work
    die = attempts.die_for(skill)
    if not unit.champion_id:
        scores, rules = fight.abilities(unit), attempts.rules
        bm = battle_metric(
            scores, skill.abilities, level=unit.level, momentum=unit.hype, rules=rules
        )
        bm = combat.suppressed(bm, unit.cut if unit.body.base else 0)
        check = prepare(bm.result, exact(factor.result), sides=die, rules=rules)
        steps = (*factor.steps, *bm.steps, *check.steps)
        return Swing(unit, skill, bm.result, Ruling(check.result, steps))
    sheet = fight.sheets[unit.champion_id]
    roll = work.new(
        Roll,
        character=sheet.character,
        at=work.entry.at,
        date=work.entry.date,
        skill=skill.name,
        abilities=skill.abilities,
        factor=factor.result,
        die=die,
        chain=Chain.STANDARD.value,
    )
    roll.note(factor.steps)
    attempts.momentum[sheet.character_id] = unit.hype
    attempts.weigh(sheet, roll)
    steps = tuple(Step(step["text"], step["house"]) for step in roll.working)
    return Swing(unit, skill, roll.bm, Ruling(roll.as_check, steps), roll)


def attack(
    fight: Fight, unit: Unit, target: Unit, tapes: tuple[str, str], fields: tuple[str, str]
) -> Result:
    """`tapes` are the attack's and the defense's, as typed into `fields`."""
    swing = attack_of(fight, unit)
    guard = defense_of(fight, target) if fight.defends(target) else None
    if target.in_view:
        _spot(unit)
    if unit.played:
        _spot(target)
    exchange = Exchange.TIE
    while exchange is Exchange.TIE:
        blow = _throw(fight, swing, tapes[0], fields[0])
        parry = _throw(fight, guard, tapes[1], fields[1]) if guard else None
        exchange = combat.oppose(blow.result.outcome, parry.result.outcome if parry else None)
        thrown = [blow, parry] if parry else [blow]
        if exchange is Exchange.TIE and any(tapes):
            fight.tell(f"{unit} and {target} tie, and roll again", _lines(thrown), unit, target)
            return blow.result

    unit.acted, steps = True, _lines(thrown)
    if exchange is Exchange.LANDS:
        steps += _strike(fight, unit, target, blow.result.outcome)
        strength = {Outcome.MIGHTY: " mightily", Outcome.HEAVY: " heavily"}.get(blow.result.outcome)
        headline = f"{unit} hits {target}{strength or ''}: {target.body.frame.looks.lower()}"
    elif exchange is Exchange.CLASH:
        headline = f"{unit} and {target} clash catastrophically"
        steps.append(Step("Both fumbled, so each suffers a catastrophe (category 10).", house=True))
        for each in thrown:
            each.category = CATASTROPHE
    elif blow.result.outcome.succeeds:
        headline = f"{target} fends off {unit}"
    else:
        headline = f"{unit} misses {target}"
    fight.tell(headline, steps, unit, target)
    for each, other in zip(thrown, (target, unit), strict=False):
        _log(fight, each, other)
        _fumble(fight, each)
    return blow.result


def _spot(unit: Unit) -> None:
    if unit.fog != Fog.SEEN:
        unit.fog = Fog.SPOTTED.value


def _lines(thrown: list[Thrown]) -> list[Step]:
    for each in thrown:
        each.swing.unit.last_roll = f"{each.swing.skill.name}: {in_words(each.result)}"
    return [s for t in thrown for s in folded(f"{t.swing.unit}, {t.swing.unit.last_roll}", t.steps)]


def _throw(fight: Fight, swing: Swing, typed: str, field: str) -> Thrown:
    """A typed fumble may add the Fumble Chain's die after a slash, as in `P5/7`."""
    tape, *chain = (part.strip() for part in typed.upper().split("/"))
    if chain and not (tape and all(face in _FACES for face in chain)):
        raise Invalid(
            "Type the roll, a slash and then the Fumble Chain's d10, such as P5/7.", field
        )
    unit, uses, log = swing.unit, swing.skill.abilities, fight.work.entry.faces
    before = len(log)
    rolled = throw(fight, unit, swing.check, uses, tape, field)
    thrown = Thrown(swing, rolled.result, list(rolled.steps), typed=bool(tape))
    replaced = log[before : len(log) - len(rolled.result.tape.faces)]
    thrown.first = str(Tape(rolled.result.tape.sides, tuple(each["face"] for each in replaced)))
    if rolled.result.outcome is Outcome.FUMBLE:
        streak = fight.logbook.streak(unit.champion_id) if unit.champion_id else unit.streak
        best = max(fight.abilities(unit).of(uses))
        with fight.work.dice([_FACES[face] for face in chain] or None, field) as dice:
            fumble = Fumble(swing.bm, swing.skill.tier, best, streak + 1)
            ruled = severity(fumble, dice, second_try=len(chain) != 1)
        thrown.category = ruled.result
        thrown.steps += [Step("The standard Fumble Chain is rolled."), *ruled.steps]
    elif chain:
        raise Invalid(f"{rolled.result.tape} is not a fumble, so leave out the second die.", field)
    return thrown


def _strike(fight: Fight, unit: Unit, target: Unit, outcome: Outcome) -> list[Step]:
    scale = 1 if unit.grams else unit.scale or fight.class_of(unit.weapon) or 1
    dealt = combat.damage(outcome, fight.rules, scale=scale, grams=unit.grams)
    return [*dealt.steps, *fight.harm(target, dealt.result)]


def _log(fight: Fight, thrown: Thrown, other: Unit) -> None:
    unit, roll, result = thrown.swing.unit, thrown.swing.roll, thrown.result
    unit.streak = unit.streak + 1 if result.outcome is Outcome.FUMBLE else 0
    if roll is None:
        return
    attacking = thrown.swing.skill is not DEFENSE
    roll.action, roll.object = ("Attacks", unit.weapon) if attacking else ("Defends", "")
    roll.target = str(other)[:NAME_LENGTH]
    roll.tape, roll.first_tape, roll.typed = str(result.tape), thrown.first, thrown.typed
    roll.outcome, roll.xp, roll.category = result.outcome.value, result.tape.xp, thrown.category
    roll.note(thrown.steps[len(roll.working) :])
    if roll.category:
        look_up(roll, fight.logbook.fumbles)
    fight.logbook.enter(roll)


def _fumble(fight: Fight, thrown: Thrown) -> None:
    unit, category = thrown.swing.unit, thrown.category
    if not (category and unit.present):
        return
    fumbles = f"{unit} fumbles"
    if category == CATASTROPHE:
        unit.catastrophe = True
        fight.tell(f"{fumbles} catastrophically", [Step("Category 10: the GM chooses.")], unit)
    elif category == SELF_HARM:
        unit_of_damage = combat.damage(Outcome.HIT, fight.rules)
        steps = [Step("Category 7: self-harm."), *fight.harm(unit, unit_of_damage.result)]
        fight.tell(f"{fumbles}, and is hurt", steps, unit)
    elif category == FRIENDLY_FIRE:
        friends = [u for u in fight.units if u.side == unit.side and u is not unit and u.standing]
        friend = min(friends, key=lambda u: abs(u.position - unit.position), default=None)
        steps = [Step("Category 6: friendly fire, a Hit on the nearest ally.", house=True)]
        steps += _strike(fight, unit, friend, Outcome.HIT) if friend else [Step("No ally is near.")]
        fight.tell(fumbles, steps, unit)
        if friend:
            fight.tell(f"{unit} hits {friend} by mistake", (), unit, friend)
    else:
        effect = fight.logbook.fumbles.text(category, "effect") or "You decide what happens."
        fight.tell(fumbles, [Step(f"Category {category}. {effect}")], unit)
