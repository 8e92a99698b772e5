"""Neglect. The book only says where it stops, so its pace and its size are house rules."""

from dataclasses import dataclass

from rules.standing.tiers import Caps, Standing, Tier, lose
from rules.steps import Ruling, Step


@dataclass(frozen=True, slots=True)
class Neglect:
    # How many days a record goes unchanged before Neglect is offered, and the suggested loss.
    days: int = 180
    points: int = 325


def above(standing: Standing, floor: Tier) -> bool:
    return (standing.tier.rank, standing.score) > (floor.rank, 0)


def neglect(standing: Standing, loss: int, floor: Tier, caps: Caps) -> Ruling[Standing]:
    """An ordinary loss, except that it stops at a score of 0 in the `floor` tier."""
    rest = Standing(floor)
    if not above(standing, floor):
        text = f"Neglect takes nothing at or below the default, {rest}."
        return Ruling(standing, (Step(text, house=floor is Tier.NEUTRAL),))
    if not loss:
        return Ruling(standing, (Step("Nothing is lost, and the wait starts again.", house=True),))
    lost = lose(standing, loss, caps, floor)
    steps = [Step(f"Neglect takes {loss:,}.", house=True), *lost.steps]
    if lost.result == Standing(Tier.DISLIKED):
        steps.append(Step("Disliked 0 is one point from Hated.", warning=True))
    return Ruling(lost.result, tuple(steps))
