"""Schools: who may attend, what enlisting teaches, and what a term is worth."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from rules.steps import Illegal
from rules.worgav.actions import Outcome
from rules.worgav.skills import BOOK_SKILLS, Skill

FORMAL_AGE = 12


class Service(StrEnum):
    NONE = "none"
    CIVILIAN = "civilian"
    MILITARY = "military"

    @property
    def label(self) -> str:
        return "Not enlisted" if self is Service.NONE else self.title()


class School(StrEnum):
    YOUNG_SCHOOL = "young_school"
    HIGH_SCHOOL = "high_school"
    COLLEGE = "college"
    ARMY = "army"
    NAVY = "navy"
    MARINES = "marines"
    SPACE_FORCE = "space_force"
    MERCHANT = "merchant"
    TERRAFORMER = "terraformer"
    COLLEGE_SCIENCE = "college_science"
    PSYCHIC = "psychic"

    @property
    def label(self) -> str:
        if self is School.COLLEGE:
            return "College / Occult Studies"
        return self.replace("_", " ").title()

    @property
    def years(self) -> int:
        return {School.YOUNG_SCHOOL: 8, School.TERRAFORMER: 6, School.PSYCHIC: 6}.get(self, 4)

    @property
    def service(self) -> Service:
        if self in GENERAL:
            return Service.NONE
        military = School.ARMY, School.NAVY, School.MARINES, School.SPACE_FORCE
        return Service.MILITARY if self in military else Service.CIVILIAN


# Open to a host on any track. The others are the Training Schools, of which a host joins one.
GENERAL = (School.YOUNG_SCHOOL, School.HIGH_SCHOOL, School.COLLEGE)
TRACKS = tuple(school for school in School if school not in GENERAL)

_WEAPONS = ("Rifle", "Crossbow", "Shortbow", "Knife")
_OCCULT = ("Mystery School", "Early Magic Studies", "Read Magic", "Write Magic")
_CHILDRENS = (
    *("English", "Latin", "Greek", "Reading & Writing", "Mystery School", "Drawing & Artwork"),
    *("Herbal Plants", "Scouts", "Survival", "Singing", "Familiar Animal", "Staff & Wands"),
    *_WEAPONS,
    *("Ropes & Knots", "Swimming", "Farming"),
)
# What survives of the skill matrix: each school's factor, and the names of its skills.
BOOK_SCHOOLS = {
    School.YOUNG_SCHOOL: (3, _CHILDRENS),
    School.HIGH_SCHOOL: (4, (*_CHILDRENS, "Space Suit", "Horseback Riding", "Early Magic Studies")),
    School.COLLEGE: (4, ("Read Magic", "Write Magic", "Academic Specialization")),
}

_FREE_SKILLS = {
    Service.MILITARY: (
        *("Discipline & Formation Drill", "Hygiene & Field Sanitation", "Computer Operation"),
        *("Close-Quarters Living", "Combat Drug Training", "Weapon Knowledge"),
    ),
    Service.CIVILIAN: ("Computer Operation", "Modern Hygiene and Dressing", "Street Skills"),
}


@dataclass(frozen=True)
class SchoolRules:
    first_age: int = 4
    adult_age: int = 16
    factor: int = 4
    highest_tier: int = 3
    free_level: int = 1
    skills_mighty: int = 4
    skills_heavy: int = 3
    skills_hit: int = 2
    skills_miss: int = 1
    skills_fumble: int = 0
    reapply_days: int = 30
    courses: int = 1

    def skills_for(self, outcome: Outcome) -> int:
        count: int = getattr(self, f"skills_{outcome.name.lower()}")
        return count


def free_skills(service: Service) -> list[Skill]:
    """What Basic Training or Orientation Week teaches."""
    return [BOOK_SKILLS[name] for name in _FREE_SKILLS[service]]


def induction(track: School) -> str:
    if track.service is Service.CIVILIAN:
        return "Orientation Week"
    return f"{16 if track is School.MARINES else 8} weeks of Basic Training"


def taught_at(school: School, name: str, abilities: str) -> Skill:
    """A skill of which the book gives at most the name."""
    occult = name in _OCCULT or school is School.PSYCHIC
    return Skill(name, abilities, attack=name in _WEAPONS, occult=occult)


def open_tracks(age: int, rules: SchoolRules) -> list[School]:
    """Only the Psychic school takes a child."""
    return list(TRACKS) if age >= rules.adult_age else [School.PSYCHIC]


def check_track(track: School, age: int, rules: SchoolRules) -> None:
    if track not in TRACKS:
        raise Illegal(f"{track.label} is not a Training School, so nobody enlists in it.", "school")
    if track not in open_tracks(age, rules):
        raise Illegal(f"Under {rules.adult_age}, only the Psychic school is open.", "school")


@dataclass(frozen=True)
class Pupil:
    """A host on the way to its starting `age`."""

    age: int
    track: School
    # The age at which the next term would begin.
    reached: int
    attended: Sequence[School] = ()

    def bar(self, school: School, rules: SchoolRules) -> str | None:
        """Why the next term cannot be at this school."""
        if school in TRACKS and school is not self.track:
            return f"This host's Training School is {self.track.label}."
        if self.reached + school.years > self.age:
            ends = (
                f"would end at {self.reached + school.years}, past the starting age of {self.age}"
            )
            return f"A term of {school.years} years {ends}. Part of a term gives nothing."
        if school is School.YOUNG_SCHOOL:
            return "Young School is for children." if self.reached >= FORMAL_AGE else None
        if school is School.HIGH_SCHOOL and school in self.attended:
            return "High School is a single term."
        early = school in (School.HIGH_SCHOOL, School.PSYCHIC)
        opens = FORMAL_AGE if early else rules.adult_age
        return f"{school.label} opens at {opens}." if self.reached < opens else None

    def open_schools(self, rules: SchoolRules) -> list[School]:
        return [school for school in School if not self.bar(school, rules)]
