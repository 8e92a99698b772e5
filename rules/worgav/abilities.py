"""The six abilities, their limits, and Thuum."""

from dataclasses import astuple, dataclass

from rules.labels import Labelled, Titled
from rules.steps import Illegal, Step

LOWEST, HIGHEST_NATURAL, HIGHEST = 2, 9, 12


class Ability(Labelled):
    CHARISMA = "charisma"
    DEXTERITY = "dexterity"
    ENDURANCE = "endurance"
    INTELLIGENCE = "intelligence"
    LUCK = "luck"
    POWER = "power"

    @property
    def letter(self) -> str:
        return self[0].upper()


BY_LETTER = {ability.letter: ability for ability in Ability}


class Band(Titled):
    """A band of Thuum, which is also an NPC's quality."""

    VERY_LOW = "very_low"
    LOW = "low"
    BELOW_AVERAGE = "below_average"
    ABOVE_AVERAGE = "above_average"
    ELITE = "elite"
    SUPERHUMAN = "superhuman"
    DEMIGOD = "demigod"

    @property
    def thuums(self) -> range:
        place = list(Band).index(self)
        return range(*_BAND_EDGES[place : place + 2])


_BAND_EDGES = (6 * LOWEST, 21, 26, 31, 36, 41, 55, 6 * HIGHEST + 1)


@dataclass(frozen=True)
class Abilities:
    charisma: int
    dexterity: int
    endurance: int
    intelligence: int
    luck: int
    power: int

    def __getitem__(self, ability: Ability) -> int:
        score: int = getattr(self, ability)
        return score

    def of(self, letters: str) -> list[int]:
        """The scores that a skill uses, given as letters such as `DL`."""
        return [self[BY_LETTER[letter]] for letter in letters]

    @property
    def thuum(self) -> int:
        return sum(astuple(self))

    @property
    def band(self) -> Band:
        return next(band for band in Band if self.thuum in band.thuums)

    @property
    def supernatural(self) -> list[Ability]:
        return [ability for ability in Ability if self[ability] > HIGHEST_NATURAL]

    @property
    def draws_attention(self) -> bool:
        return len(self.supernatural) >= 3


def check_limits(abilities: Abilities, *, gifted: bool = False, npc: bool = False) -> list[Step]:
    """Refuse illegal abilities. An NPC may break the limits above 9, and gets warnings instead.

    `gifted` is the peculiarity that lets one ability reach 12.
    """
    for ability in Ability:
        if not LOWEST <= abilities[ability] <= HIGHEST:
            raise Illegal(f"An ability is from {LOWEST} to {HIGHEST}.", ability)
    high = sorted(abilities.supernatural, key=abilities.__getitem__)
    best = abilities[high[-1]] if high else 0
    if best == HIGHEST and not gifted:
        broken = "An ability reaches 12 only with the peculiarity that allows it."
    elif len(high) > (2 if best == 10 else 1):
        broken = "At most two abilities may be 10, or just one may be higher."
    else:
        return []
    if not npc:
        raise Illegal(broken, high[-1])
    warnings = [Step(f"{broken} An NPC may break this limit.", house=True, warning=True)]
    if abilities.draws_attention:
        warnings.append(Step("Three supernatural abilities draw angelic or psionic attention."))
    return warnings
