"""Experience Points for adventuring."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from rules.steps import Illegal, Ruling, Step

MOST_SCORE = 2
QUICK_AWARD, MOST_BONUS = 3, 2
MOST_XP = 1_000


class Consideration(StrEnum):
    THREAT = "threat"
    SUCCESS = "success"
    CONTRIBUTION = "contribution"
    ROLE_PLAY = "role_play"
    ENTERTAINMENT = "entertainment"

    @property
    def label(self) -> str:
        return self.value.replace("_", "-").capitalize()


SHARED = (Consideration.THREAT, Consideration.SUCCESS)
OWN = tuple(each for each in Consideration if each not in SHARED)
IN_PLAY = (Consideration.CONTRIBUTION, Consideration.ENTERTAINMENT)


def check_score(score: int, field: str) -> None:
    if not 0 <= score <= MOST_SCORE:
        raise Illegal(f"Each consideration is worth 0 to {MOST_SCORE} XP, not {score}.", field)


def considered(scores: Mapping[Consideration, int], in_play: Mapping[str, int]) -> Ruling[int]:
    """One character's XP at the end of a game session. What was paid in play is not paid again."""
    for each, score in scores.items():
        check_score(score, each)
        if score and in_play.get(each):
            raise Illegal(f"{each.label} was awarded in play, which replaces its score.", each)
    counted = [each for each in Consideration if not in_play.get(each)]
    steps = [Step(" + ".join(f"{each.label} {scores.get(each, 0)}" for each in counted))]
    steps += [
        Step(f"{each.label} is not scored: it earned {paid:,} XP in play.")
        for each in IN_PLAY
        if (paid := in_play.get(each))
    ]
    return Ruling(sum(scores.values()), tuple(steps))


def quick(bonus: int) -> Ruling[int]:
    if not 0 <= bonus <= MOST_BONUS:
        raise Illegal(f"The quick award's bonus is 0 to {MOST_BONUS} XP, not {bonus}.", "bonus")
    more = f", and {bonus} for doing exceptionally well" if bonus else ""
    return Ruling(QUICK_AWARD + bonus, (Step(f"{QUICK_AWARD} for the game session{more}."),))


def check_award(points: int, consideration: Consideration | None) -> None:
    if consideration and consideration not in IN_PLAY:
        only = "Only contribution and entertainment can be awarded in play."
        raise Illegal(only, "consideration")
    if consideration and points != 1:
        raise Illegal("An award in play is 1 XP for each event.", "points")
    if not 1 <= points <= MOST_XP:
        raise Illegal(f"An award is 1 to {MOST_XP:,} XP.", "points")


def earmarked(points: int, earmark: str, wanted: int | None) -> int:
    """How many of an award's points are earmarked: all of them, unless fewer are `wanted`."""
    if wanted is None:
        return points if earmark else 0
    if not earmark:
        raise Illegal("Say what the earmarked XP are for.", "earmark")
    if not 1 <= wanted <= points:
        raise Illegal(f"Earmark between 1 XP and the whole award of {points}.", "earmarked")
    return wanted


def spend(held: Sequence[tuple[int, str]], points: int, on: str) -> Ruling[tuple[list[int], int]]:
    """Return each award's remaining XP, and how many were taken from other earmarks.

    XP earmarked for this go first, then free ones, and last those earmarked for something else.
    """
    left = [unspent for unspent, _ in held]
    if not 1 <= points <= sum(left):
        raise Illegal(f"Spend at least 1 XP, and no more than the {sum(left):,} unspent.", "points")
    ranks = [0 if mark.casefold() == on.casefold() else 2 if mark else 1 for _, mark in held]
    drawn = [0, 0, 0]
    for place in sorted(range(len(held)), key=ranks.__getitem__):
        taken = min(left[place], points - sum(drawn))
        left[place] -= taken
        drawn[ranks[place]] += taken
    sources = ("earmarked for it", "not earmarked", "earmarked for something else")
    steps = (Step(f"{n:,} XP {source}.") for n, source in zip(drawn, sources, strict=True) if n)
    return Ruling((left, drawn[2]), tuple(steps))
