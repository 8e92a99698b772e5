"""A campaign's schools: the same ones teach during creation and in play."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.core.rows import names
from rules.steps import Ruling, Step
from rules.worgav.actions import Result
from rules.worgav.schools import School, SchoolRules, taught_at
from rules.worgav.skills import Skill, combination, spelled
from rules.worgav.trials import ALL_SIX, may_reroll, trial
from worgav.champions.house_rules import ACTION_RULES
from worgav.champions.models import Champion
from worgav.champions.queries import skills_of
from worgav.champions.services import MOST_SKILLS, same_skill
from worgav.champions.tables import SKILL_NAMES, known_skills, named, split_names
from worgav.life.growth.house_rules import SCHOOL_RULES
from worgav.life.growth.tables import SCHOOLS
from worgav.life.guardians.events import roll_check
from worgav.tables.lost import Filled


@dataclass(frozen=True)
class Schools:
    table: Filled
    known: list[Skill]
    rules: SchoolRules

    @classmethod
    def of(cls, campaign: Campaign) -> Self:
        skills = known_skills(SKILL_NAMES.of(campaign))
        return cls(SCHOOLS.of(campaign), skills, SCHOOL_RULES.of(campaign))

    @classmethod
    def read(cls, work: UnitOfWork) -> Self:
        return cls(
            SCHOOLS.read(work), known_skills(SKILL_NAMES.read(work)), SCHOOL_RULES.read(work)
        )

    def syllabus(self, school: School) -> list[str]:
        return split_names(self.table.text(school, "skills"))

    def offers(self, school: School) -> list[str]:
        """Its own list, or else the named skills that a player may pick."""
        within = [skill.name for skill in self.known if skill.tier <= self.rules.highest_tier]
        return self.syllabus(school) or within

    def examine(
        self, work: UnitOfWork, champion: Champion, school: School, tape: str, *, reroll: bool
    ) -> Ruling[Result]:
        """The school's check, at the end of a term or for admission."""
        factor, uses = self.table.number(school, "factor"), self.table.text(school, "abilities")
        gaps = [] if factor else [Step(f"This school uses factor {self.rules.factor}.", house=True)]
        gaps += [] if uses else [Step("The check uses all six abilities.", house=True)]
        uses, abilities = uses or ALL_SIX, champion.abilities
        check = trial(
            abilities, uses, Fraction(factor or self.rules.factor), rules=ACTION_RULES.read(work)
        )
        told = Ruling(check.result, (*gaps, *check.steps))
        return roll_check(work, told, tape, reroll=reroll and may_reroll(abilities, uses))

    def new_skill(
        self, work: UnitOfWork, champion: Champion, school: School, name: str, abilities: str
    ) -> Ruling[Skill]:
        """A skill that this school can teach, and that the sheet lacks. A GM may name any."""
        syllabus = {names.fold(each): each for each in self.syllabus(school)}
        listed = syllabus.get(names.fold(name))
        if not name.strip():
            raise Invalid("Name the skill.", "skill")
        if syllabus and not listed and work.by_player:
            raise Invalid(f"{school.label} does not teach that.", "skill")

        steps: tuple[Step, ...] = ()
        if not (skill := named(self.known, name)):
            if not abilities:
                raise Invalid(
                    "The book gives no abilities for this skill. Choose some.", "abilities"
                )
            skill = taught_at(school, listed or names.tidy(name), combination(abilities))
            steps = (Step(f"It is taken to use {spelled(skill.abilities)}.", house=True),)
        highest = self.rules.highest_tier
        if skill.tier > highest and work.by_player and (steps or not listed):
            told = f"A school teaches up to Tier {highest}, and this is Tier {skill.tier.value}."
            raise Invalid(told, "abilities" if steps else "skill")

        sheet = work.read(skills_of([champion.character_id]))
        if twin := next((row for row in sheet if same_skill(row.skill, skill)), None):
            if named([twin.skill], skill.name):
                raise Invalid(f"{champion} already has {twin}.", "skill")
            told = f"{twin} already uses {spelled(skill.abilities)}. Choose other abilities."
            raise Invalid(told, "abilities" if steps else "skill")
        if len(sheet) >= MOST_SKILLS:
            raise Invalid(f"A sheet holds at most {MOST_SKILLS} skills.", "skill")
        return Ruling(skill, steps)
