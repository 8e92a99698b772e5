"""Skills. Each combines one to six abilities, and their number is its tier."""

import re
from dataclasses import dataclass
from enum import IntEnum
from itertools import combinations

from rules.steps import Illegal
from rules.worgav.abilities import BY_LETTER

HIGHEST_LEVEL = 10


class Tier(IntEnum):
    INSTINCT = 1
    BASIC = 2
    ADVANCED = 3
    COMPLEX = 4
    ELITE = 5
    APEX = 6

    @property
    def label(self) -> str:
        return self.name.title()


# All 63, each in the order CDEILP.
COMBINATIONS = tuple("".join(some) for tier in Tier for some in combinations(BY_LETTER, tier))


@dataclass(frozen=True)
class Skill:
    name: str
    # Letters, in the order CDEILP.
    abilities: str
    aliases: tuple[str, ...] = ()
    # A weapon attack fumbles on the standard chain, and an occult skill on the other.
    attack: bool = False
    occult: bool = False

    @property
    def tier(self) -> Tier:
        return Tier(len(self.abilities))

    @property
    def uses(self) -> str:
        return spelled(self.abilities)

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)


def combination(text: str, field: str = "abilities") -> str:
    """Abilities as somebody typed them, such as `l + d`, in their usual form: `DL`."""
    letters = re.sub(r"[\s+,]", "", text.upper())
    ordered = "".join(letter for letter in BY_LETTER if letter in letters)
    if not ordered or len(ordered) != len(letters):
        raise Illegal("A skill uses one to six of C, D, E, I, L and P, each once.", field)
    return ordered


def spelled(abilities: str) -> str:
    """`DL` is Dexterity + Luck."""
    return " + ".join(BY_LETTER[letter].label for letter in abilities)


def check_level(level: int) -> None:
    if not 0 <= level <= HIGHEST_LEVEL:
        raise Illegal(f"A skill's level is from 0 to {HIGHEST_LEVEL}.", "level")


# Every skill whose abilities the book gives.
BOOK_SKILLS = {
    skill.name: skill
    for skill in (
        Skill("Hygiene & Field Sanitation", "E"),
        Skill("Basic Marksmanship", "DL", attack=True),
        Skill("Vehicle Familiarization", "CD"),
        Skill("First Aid", "EI"),
        Skill("Field Awareness", "LP"),
        Skill("Discipline & Formation Drill", "CP"),
        Skill("Computer Operation", "IL", ("Cell Pad", "Computer Pad Operation")),
        Skill("Close-Quarters Living", "CE"),
        Skill("Combat Drug Training", "EP"),
        Skill("Modern Hygiene and Dressing", "CL"),
        Skill("Weapon Knowledge", "CDP"),
        Skill("Street Skills", "CIL"),
        Skill("Rifle Shot", "DIL", attack=True),
        Skill("Melee Strike", "DEP", attack=True),
        Skill("Sniper Shot", "EIL", ("Sniper",), attack=True),
        Skill("Fighter Pilot", "CDEL"),
        Skill("Prime Terran Polymath", "CDEILP"),
    )
}
