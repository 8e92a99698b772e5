"""Armament proficiency: whether anything that a Character has learned covers a Weapon."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rules.steps import Ruling, Step, listed, signed

UNPROFICIENT = -5
OTHER = "other"
TRAITS = {
    "weapon_type": "Weapon Type",
    "style": "Weapon Style",
    "hand": "Hand",
    "distance": "Distance",
    "grade": "Grade",
    "material": "Material",
    "variant": "Variant",
    OTHER: "other restrictions",
}


@dataclass(frozen=True, slots=True)
class Armament:
    """A Weapon, or the profile of an Ability or a Tree. Traits are comma-separated."""

    name: str
    traits: Mapping[str, str]

    def words(self, trait: str) -> set[str]:
        parts = self.traits.get(trait, "").casefold().split(",")
        return {" ".join(part.split()) for part in parts} - {""}

    @property
    def listed_traits(self) -> list[str]:
        return [trait for trait in TRAITS if self.words(trait)]


def misfits(profile: Armament, weapon: Armament) -> list[str]:
    """The traits that do not match. One shared word is enough, but `other` needs all of them."""

    def fits(trait: str) -> bool:
        asked, has = profile.words(trait), weapon.words(trait)
        return asked <= has if trait == OTHER else bool(asked & has)

    return [TRAITS[trait] for trait in profile.listed_traits if not fits(trait)]


def proficiency(
    weapon: Armament, learned: Sequence[Armament], *, improvised: bool, brawler: bool
) -> Ruling[bool]:
    """A single profile must match the Weapon in every trait. An empty profile matches nothing."""
    if improvised and brawler:
        return Ruling(True, (Step("A Brawler is proficient in Improvised Tools: no penalty."),))
    failures = []
    for profile in (profile for profile in learned if profile.listed_traits):
        wrong = misfits(profile, weapon)
        if not wrong:
            return Ruling(True, (Step(f"Proficient through {profile.name}: no penalty."),))
        failures.append(f"{profile.name} differs in {listed(wrong)}.")
    penalty = f"Unproficient: no learned Ability covers {weapon.name}, so {signed(UNPROFICIENT)}."
    return Ruling(False, (Step(penalty, warning=True, details=tuple(dict.fromkeys(failures))),))
