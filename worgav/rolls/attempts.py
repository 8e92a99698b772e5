"""What an action attempts, and its odds. Nothing here rolls a die or saves a row."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from math import isfinite
from typing import TypedDict

from campaign.core.hooks import Registry
from campaign.core.journal.arguments import Key, Name, Omittable
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Denied, Invalid
from rules.steps import Step
from rules.worgav.abilities import Ability
from rules.worgav.actions import REPAIR_DIE, prepare
from rules.worgav.dice import USUAL_DIE
from rules.worgav.faith import Condition, battle_metric
from rules.worgav.fumbles import Chain, chain_of
from rules.worgav.skills import Skill, Tier, combination, spelled
from worgav.champions.house_rules import ACTION_RULES, TRUST
from worgav.champions.models import Champion, LearnedSkill
from worgav.champions.queries import skills_of
from worgav.champions.services import AbilityLetters, check_load, jacked_in
from worgav.champions.tables import SKILL_NAMES, known_skills, named
from worgav.rolls import queries
from worgav.rolls.models import MOST_CONDITIONS, Roll
from worgav.rolls.tables import TIERS, WEDGE

INSTINCTS = [Skill(ability.label, ability.letter) for ability in Ability]
GMS_OWN = ("abilities", "die", "chain", "hide_difficulty")
_AS_GIVEN = ("nodes", "hype", "foolish", "hide_difficulty", "action", "node", "target", "object")

# For some Champions, the HYPE that each has from the company of other players, by character.
COMPANY = Registry[Callable[[UnitOfWork, Sequence[Champion]], Mapping[str, int]]]()
# Likewise, the HYPE that each has from the momentum and morale of a fight.
MOMENTUM = Registry[Callable[[UnitOfWork, Sequence[Champion]], Mapping[str, int]]]()


class Terms(TypedDict, total=False):
    # The name or alias of a skill, or the name of one ability.
    skill: Name
    # Any abilities, untrained, for a check such as Morale: `CLP`.
    abilities: AbilityLetters
    factor: Omittable[float]
    conditions: Sequence[Condition]
    nodes: Omittable[int]
    hype: int
    die: Omittable[int]
    foolish: bool
    chain: Omittable[Chain]
    hide_difficulty: bool
    repair: bool
    # The fumble that a repair is to mend.
    repairs: Omittable[Key]
    action: Name
    node: Name
    target: Name
    object: Name


def check_own_terms(work: UnitOfWork) -> None:
    if work.by_player and not TRUST.read(work).own_terms:
        raise Denied("In this campaign, only the GM can set up a roll. Ask them.", "factor")


def exact(factor: float) -> Fraction:
    """The number as it was written, and not the float nearest to it."""
    if not isfinite(factor):
        raise Invalid("Enter a number.", "factor")
    return Fraction(str(factor))


class Attempts:
    """What some Champions' attempts depend on, read once however many of them there are."""

    def __init__(self, work: UnitOfWork, champions: Sequence[Champion]) -> None:
        self.work = work
        self.rules, self.tiers = ACTION_RULES.read(work), TIERS.read(work)
        wedge = WEDGE.read(work)
        self.wedge = {int(row): Fraction(wedge.text(row, "safe")) for row in wedge.cells}
        self.learned = list(skills_of([champion.character_id for champion in champions]))
        self.jacked = jacked_in(champions)
        self.company = [hype(work, champions) for hype in COMPANY]
        self.momentum = {who: n for hype in MOMENTUM for who, n in hype(work, champions).items()}

    def die_for(self, skill: Skill) -> int:
        return int(self.tiers.number(skill.tier.value, "die") or USUAL_DIE)

    def skills(self, champion: Champion) -> dict[Skill, LearnedSkill]:
        return {row.skill: row for row in self.learned if row.character_id == champion.character_id}

    def draft(self, champion: Champion, terms: Terms) -> Roll:
        if self.work.by_player and (field := next(filter(terms.get, GMS_OWN), None)):
            raise Denied("Only the GM can choose this.", field)
        check_load(champion, terms.get("nodes"), self.jacked)
        skill, broken = self._skill(champion, terms), self._broken(champion, terms.get("repairs"))
        factor, conditions = terms.get("factor"), terms.get("conditions", ())
        if factor is None and broken:
            factor = broken.repair_factor
        if broken and self.work.by_player and factor != broken.repair_factor:
            raise Denied(f"This repair is at factor {broken.repair_factor:g}.", "factor")
        if factor is None:
            raise Invalid("Give a factor: 4 is hard, and 1 or less is Contested Mode.", "factor")
        if len(conditions) > MOST_CONDITIONS:
            raise Invalid(f"Give at most {MOST_CONDITIONS} conditions.", "conditions")
        repair = bool(broken or terms.get("repair"))
        usual = REPAIR_DIE if repair else self.die_for(skill)
        die = terms.get("die")
        return self.work.new(
            Roll,
            character=champion.character,
            at=self.work.entry.at,
            date=self.work.entry.date,
            skill=skill.name,
            abilities=skill.abilities,
            factor=factor,
            conditions="".join(conditions),
            die=usual if die is None else die,
            chain=terms.get("chain") or chain_of(skill),
            repair=repair,
            repairs=broken,
            **{name: value for name, value in terms.items() if name in _AS_GIVEN},
        )

    def weigh(self, champion: Champion, roll: Roll) -> None:
        """Work out the roll's BM and Faith, from the sheet and the rules as they are now."""
        own, level = self.skills(champion), 0
        if (skill := named(own, roll.skill)) and skill.abilities == roll.abilities:
            level = self.work.read([own[skill]])[0].level
        if roll.nodes is None or champion.character_id in self.jacked:
            roll.nodes = champion.nodes
        bm = battle_metric(
            champion.abilities,
            roll.abilities,
            level=level,
            nodes=roll.nodes,
            hype=roll.hype,
            company=sum(hype.get(champion.character_id, 0) for hype in self.company),
            momentum=self.momentum.get(champion.character_id, 0),
            recovered=champion.recovered,
            rules=self.rules,
        )
        check = prepare(
            bm.result,
            exact(roll.factor),
            sides=roll.die,
            conditions=[Condition(letter) for letter in roll.conditions],
            foolish=roll.foolish,
            wedge=self.wedge,
            rules=self.rules,
        )
        roll.bm, roll.best_ability = bm.result, max(champion.abilities.of(roll.abilities))
        roll.limits = [str(limit) for limit in check.result.limits]
        roll.note(bm.steps)
        roll.note(check.steps, telling=True)
        if time := self.tiers.text(len(roll.abilities), "time"):
            roll.note([Step(f"Time taken: {time}", house=True)])

    def apex(self, champion: Champion) -> Skill:
        for skill in self.skills(champion):
            if skill.tier is Tier.APEX:
                return skill
        raise Invalid(f"{champion} has no Apex skill.", "apex")

    def _skill(self, champion: Champion, terms: Terms) -> Skill:
        name = terms.get("skill", "")
        if letters := terms.get("abilities"):
            return Skill(name or spelled(combination(letters)), combination(letters))
        if not name:
            raise Invalid("Choose a skill or an ability.", "skill")
        skill = named([*self.skills(champion), *INSTINCTS], name)
        if skill is None and not self.work.by_player:
            # The GM may have anybody try a skill untrained.
            others = [row.skill for row in self.learned]
            skill = named([*others, *known_skills(SKILL_NAMES.read(self.work))], name)
        if skill is None:
            raise Invalid(f"{champion} has no such skill.", "skill")
        return skill

    def _broken(self, champion: Champion, key: str | None) -> Roll | None:
        if not key:
            return None
        rolls = Roll.objects.filter(id=self.work.campaign.id_of(key), place__isnull=False)
        if self.work.by_player:
            rolls = rolls.filter(character=champion.character)
        if not rolls.exists():
            raise Invalid("There is no such fumble.", "repairs")
        if not (broken := rolls.filter(queries.BROKEN).first()):
            raise Conflict("That needs no repair.", "repairs")
        return self.work.read([broken])[0]
