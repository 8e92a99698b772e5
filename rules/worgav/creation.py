"""The dice of creation. Nothing here fumbles: an N or a P is rolled again, and earns credits."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from rules.dice import Dice
from rules.labels import Labelled, Titled
from rules.steps import Illegal, Ruling, Step, counted
from rules.worgav.abilities import HIGHEST_NATURAL, LOWEST, Abilities, Ability, Band
from rules.worgav.dice import LONGEST_TAPE, USUAL_DIE, N, face_name

REROLL_PAYS = 500
SAVED_A_YEAR = 200
AGE_DICE = 4
MOST_FACES = 200
# Two abilities of 10, and the rest 9: the most that needs no peculiarity.
HIGHEST_THUUM = 56


class Faction(Titled):
    FEDERATION = "federation"
    REBELLION = "rebellion"
    MORTAL_FREEDOM_COALITION = "mortal_freedom_coalition"
    CONFEDERACY = "confederacy"
    INDEPENDENT = "independent"


class LifeForm(Labelled):
    HUMANOID = "humanoid"
    CYBORG = "cyborg"
    DAEMON = "daemon"
    WRATH = "wrath"
    CURSE = "curse"
    SYNTHETIC = "synthetic"


@dataclass(frozen=True)
class Age:
    years: int
    rerolls: int


@dataclass(frozen=True)
class Scores:
    """Each average rounded down, and the whole points that their halves add up to."""

    abilities: Abilities
    pool: int
    rerolls: int


def read_faces(text: str, field: str = "faces") -> list[int] | None:
    """Several NPD10s as somebody typed them, such as `4 N 7 P 3`. None if nothing was typed."""
    written = text.upper()
    if not written.strip():
        return None
    if not re.fullmatch(r"(10|[NP1-9\s,])+", written):
        raise Illegal("Write each die as N, P or 2 to 9, such as 4 N 7 P 3.", field)
    names = re.findall("10|[NP1-9]", written)
    if len(names) > MOST_FACES:
        raise Illegal(f"Type at most {MOST_FACES} dice.", field)
    return [N if name == "N" else USUAL_DIE if name == "P" else int(name) for name in names]


def roll_age(dice: Dice) -> Ruling[Age]:
    kept, again = _body_faces(dice, AGE_DICE)
    told = f"{' + '.join(map(str, kept))} = {sum(kept)}{_after(again)}."
    return Ruling(Age(sum(kept), len(again)), (Step(told),))


def roll_scores(dice: Dice) -> Ruling[Scores]:
    """Two dice for each ability, in the order CDEILP."""
    scores, steps, halves, rerolls = [], [], 0, 0
    for ability in Ability:
        (one, other), again = _body_faces(dice, 2)
        score, half = divmod(one + other, 2)
        scores.append(score)
        halves, rerolls = halves + half, rerolls + len(again)
        average = f"{score}{'½' * half}"
        steps.append(Step(f"{ability.label}: {one} and {other} average {average}{_after(again)}."))
    pool, odd = divmod(halves, 2)
    if halves:
        lost = ", and the odd half is lost" if odd else ""
        steps.append(Step(f"The leftover halves add up to {counted(pool, 'point')}{lost}."))
    return Ruling(Scores(Abilities(*scores), pool, rerolls), tuple(steps))


def add_pool(rolled: Abilities, pool: int, points: Mapping[Ability, int]) -> Abilities:
    for ability, added in points.items():
        if added < 0:
            raise Illegal("Leftover points can only raise an ability, never lower it.", ability)
    if (spent := sum(points.values())) != pool:
        told = f"Place exactly {counted(pool, 'point')}, not {spent:,}."
        raise Illegal(told, "points")
    return Abilities(*(rolled[ability] + points.get(ability, 0) for ability in Ability))


def npc_abilities(band: Band, dice: Dice) -> Ruling[Abilities]:
    """A Thuum within the band, dealt out a point at a time. None passes 9 until all are 9."""
    thuums = [thuum for thuum in band.thuums if thuum <= HIGHEST_THUUM]
    thuum = thuums[dice.roll(len(thuums)) - 1]
    scores = dict.fromkeys(Ability, LOWEST)
    while sum(scores.values()) < thuum:
        below = max(HIGHEST_NATURAL, min(scores.values()) + 1)
        room = [ability for ability, score in scores.items() if score < below]
        scores[room[dice.roll(len(room)) - 1]] += 1
    told = f"Thuum {thuum} is drawn from the {band.label} band, and shared out at random."
    return Ruling(Abilities(*scores.values()), (Step(told, house=True),))


def _body_faces(dice: Dice, wanted: int) -> tuple[list[int], list[int]]:
    """The faces that stand, and the Ns and Ps that were rolled again."""
    kept: list[int] = []
    again: list[int] = []
    while len(kept) < wanted:
        face = dice.roll(USUAL_DIE)
        (kept if N < face < USUAL_DIE else again).append(face)
        if len(again) == LONGEST_TAPE:
            raise Illegal(f"{LONGEST_TAPE} Ns and Ps are too many. Roll again.", "faces")
    return kept, again


def _after(again: list[int]) -> str:
    return f", after rolling {' '.join(map(face_name, again))} again" if again else ""
