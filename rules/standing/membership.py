"""How an act toward a member counts, and what Standing a member keeps on leaving."""

from dataclasses import replace
from fractions import Fraction

from rules.labels import Captioned
from rules.standing.tiers import Change, Effect, Standing, effect_of
from rules.steps import Ruling, Step


class MemberActs(Captioned):
    FULL = "full", "In full"
    HALF = "half", "At half their points"
    FAVORS = "favors", "Only if they are favors"
    WRONGDOINGS = "wrongdoings", "Only if they are Wrongdoings"
    NONE = "none", "Not at all"


_ONLY = {MemberActs.FAVORS: Effect.HELPED, MemberActs.WRONGDOINGS: Effect.HARMED}


def counted(now: Standing, change: Change, way: MemberActs, *, affiliation: str) -> Ruling[Change]:
    """How much of an act toward a member counts. A listed or scripted value counts in full."""
    if way is MemberActs.FULL or not change.judged:
        return Ruling(change)
    entry = f"For {affiliation}, acts toward a member count {way.label[0].lower()}{way.label[1:]}"
    if way is MemberActs.HALF:
        if change.tier:
            return Ruling(change, (Step(f"{entry}, but a direct tier has no points to halve."),))
        half = replace(change, points=int(Fraction(change.points, 2)))
        rounded = change.points % 2 == 1
        text = f"{entry}: {change} becomes {half}{', rounded toward 0' if rounded else ''}."
        return Ruling(half, (Step(text, house=rounded),))
    if _ONLY.get(way) is effect_of(now, replace(change, effect=None)):
        return Ruling(change, (Step(f"{entry}, and this is one."),))
    return Ruling(Change(), (Step(f"{entry}, so this one does not."),))


def on_leaving(own: Standing, shared: Standing | None, default: Standing) -> Ruling[Standing]:
    """A leaver's Standing, if they do not keep their old one: `shared`, or else the default."""
    if own.locked:
        return Ruling(own, (Step("Their own record is Hated, and that is permanent."),))
    what = "a copy of the Affiliation's record" if shared else "the default"
    return Ruling(shared or default, (Step(f"They leave with {what}.", house=True),))
