"""The Fumble Chain: how bad a fumble turns out to be."""

from dataclasses import dataclass

from rules.dice import Dice
from rules.labels import Labelled
from rules.steps import Ruling, Step, signed
from rules.worgav.abilities import HIGHEST, HIGHEST_NATURAL
from rules.worgav.dice import USUAL_DIE, face_name
from rules.worgav.skills import Skill, Tier

FRIENDLY_FIRE, SELF_HARM, CATASTROPHE = 6, 7, 10
CATEGORIES = range(1, CATASTROPHE + 1)
TRIPLE = 3
# The lowest BM of each band, and how many categories it shifts. From 56, only a third fumble
# counts.
_SHIFTS = {56: 0, 46: -2, 26: -1, 16: 0, 6: 1, 0: 2}


class Chain(Labelled):
    STANDARD = "standard"
    OCCULT = "occult"


def chain_of(skill: Skill) -> Chain:
    """L, I or P makes a fumble occult. Every weapon uses one, so attacks are excepted."""
    if skill.occult or (not skill.attack and set(skill.abilities) & set("ILP")):
        return Chain.OCCULT
    return Chain.STANDARD


@dataclass(frozen=True)
class Fumble:
    bm: int
    tier: Tier
    # The highest of the abilities that the action used.
    best_ability: int
    # How many of the actor's action rolls in a row have been F, with this one.
    streak: int = 1


def severity(fumble: Fumble, dice: Dice, *, second_try: bool = True) -> Ruling[int | None]:
    """The category, 1 to 10, or None where a protection turns the fumble into a miss.

    `second_try` is an Advanced skill's choice to roll a 1 to 3 again.
    """
    face = dice.roll(USUAL_DIE)
    steps = [Step(f"The chain's die shows {face_name(face)}: category {face}.", house=True)]
    if second_try and fumble.tier is Tier.ADVANCED and face <= 3:
        again = dice.roll(USUAL_DIE)
        face = min(face, again)
        steps.append(Step(f"An Advanced skill rolls again: {face_name(again)}, and keeps {face}."))

    if fumble.streak >= TRIPLE:
        category = CATASTROPHE
        steps.append(Step("A third fumble in a row is category 10, whatever the die says."))
    else:
        shifts = _shifts(fumble)
        steps += [Step(f"{why}: {signed(shift)}.") for why, shift in shifts.items() if shift]
        shifted = face + sum(shifts.values())
        category = min(max(shifted, 1), CATASTROPHE)
        if category != shifted:
            steps.append(Step(f"Categories run from 1 to 10, so it is {category}.", house=True))

    if category == CATASTROPHE and (shield := _from_catastrophe(fumble)):
        category -= 1
        steps.append(Step(f"{shield} is spared a catastrophe, so it is 9.", house=True))
    if spared := _from_harm(fumble, category):
        return Ruling(None, (*steps, Step(f"{spared}: it counts as a miss.")))
    return Ruling(category, tuple(steps))


def _shifts(fumble: Fumble) -> dict[str, int]:
    best = fumble.best_ability
    return {
        f"BM {fumble.bm}": next(shift for low, shift in _SHIFTS.items() if fumble.bm >= low),
        f"An ability of {best}": -2 if best == HIGHEST else -1 if best > HIGHEST_NATURAL else 0,
        "A second fumble in a row": 1 if fumble.streak == 2 else 0,
    }


def _from_catastrophe(fumble: Fumble) -> str | None:
    if 46 <= fumble.bm <= 55:
        return f"BM {fumble.bm}"
    if fumble.streak >= TRIPLE:
        return None
    if fumble.best_ability == HIGHEST:
        return "An ability of 12"
    return "An Apex skill" if fumble.tier is Tier.APEX else None


def _from_harm(fumble: Fumble, category: int) -> str | None:
    if fumble.bm >= 56 and fumble.streak < TRIPLE:
        return f"BM {fumble.bm} ignores all but a third fumble in a row"
    if fumble.tier is Tier.ELITE and category <= SELF_HARM:
        return f"An Elite skill ignores category {category}"
    if category == FRIENDLY_FIRE and fumble.tier is Tier.COMPLEX:
        return "A Complex skill is spared friendly fire"
    if category == FRIENDLY_FIRE and 36 <= fumble.bm <= 45:
        return f"BM {fumble.bm} is spared friendly fire"
    return None
