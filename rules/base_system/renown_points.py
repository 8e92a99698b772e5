"""Renown Points, of the Base System: fame that a character puts on an epithet."""

from collections.abc import Sequence

from rules.labels import Labelled
from rules.steps import Illegal, Ruling, Step, counted

USUAL_MOST = 5
MOST = 1_000
UNWITNESSED = "A deed that nobody witnessed earns no Renown Points, unless you override that."


class Witnesses(Labelled):
    DIRECT = "direct"
    INDIRECT = "indirect"
    NONE = "none"


_WITNESSED = {
    Witnesses.DIRECT: Step("Others saw it done."),
    Witnesses.INDIRECT: Step("Others saw proof of it, which counts as witnessing it."),
    Witnesses.NONE: Step("Nobody saw it, so award only a few points.", warning=True),
}


def in_words(points: int) -> str:
    return counted(points, "Renown Point")


def earned(points: int, witnesses: Witnesses, *, override: bool = False) -> Ruling[int]:
    """What a notable deed is worth: what the GM says, if there were witnesses."""
    if not 1 <= points <= MOST:
        raise Illegal(f"Award from 1 to {MOST:,} points; 1 to {USUAL_MOST} is usual.", "points")
    if witnesses is Witnesses.NONE and not override:
        return Ruling(0, (Step(UNWITNESSED),))
    steps = [_WITNESSED[witnesses]]
    if points > USUAL_MOST:
        steps.append(
            Step(f"The book gives 1 to {USUAL_MOST} for one deed.", house=True, warning=True)
        )
    return Ruling(points, tuple(steps))


def spend(unspent: Sequence[int], points: int) -> list[int]:
    """What is left of each award once `points` are taken from them, oldest first."""
    if points < 1:
        raise Illegal("Put at least 1 point on it.", "points")
    if points > sum(unspent):
        raise Illegal(f"That is more than the {in_words(sum(unspent))} left.", "points")
    left = []
    for award in unspent:
        taken = min(award, points)
        points -= taken
        left.append(award - taken)
    return left
