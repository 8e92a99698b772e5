"""Praise and Blowback: states that Friends and Rivals hold toward a character, not points."""

from collections.abc import Mapping, Sequence
from collections.abc import Set as AbstractSet
from enum import StrEnum

from rules.labels import Labelled
from rules.standing.tiers import Tier
from rules.steps import Step

# Past this many, one sentence counts the holders and folds their names away.
MOST_SENTENCES = 3


class State(Labelled):
    PRAISE = "praise"
    BLOWBACK = "blowback"


class Cause(Labelled):
    THRESHOLD = "threshold"
    EVENT = "event"


class Circle(StrEnum):
    """How a state's holder is related to its source. A Friend's Friend holds nothing."""

    ITSELF = "itself"
    FRIEND = "friend"
    RIVAL = "rival"


def at_threshold(tier: Tier, *, affiliation: bool) -> Mapping[Circle, State]:
    """What holds for as long as the character is at this tier with the source."""
    if affiliation and tier.rank >= Tier.LIKED.rank:
        return {Circle.FRIEND: State.PRAISE}
    if affiliation and tier.rank <= Tier.DISLIKED.rank:
        return {Circle.RIVAL: State.BLOWBACK}
    return {}


def after_event(*, helped: bool, affiliation: bool) -> Mapping[Circle, State]:
    """What helping or harming the source starts. A member counts as an Individual."""
    match affiliation, helped:
        case True, True:
            return {Circle.ITSELF: State.PRAISE, Circle.FRIEND: State.PRAISE}
        case True, False:
            return {Circle.FRIEND: State.BLOWBACK}
        case False, True:
            return {Circle.FRIEND: State.PRAISE, Circle.RIVAL: State.BLOWBACK}
        case _:
            return {Circle.FRIEND: State.BLOWBACK, Circle.RIVAL: State.PRAISE}


class Turn(StrEnum):
    """What becomes of a holder's state when its causes change."""

    ENDS = "ends"
    STARTS = "starts"
    LOSES = "loses one of its causes, but goes on"
    GAINS = "has a new cause, but gets no stronger"


def turn(before: AbstractSet[object], after: AbstractSet[object]) -> Turn | None:
    """A state is on while it has any cause, and no stronger for having two."""
    if before == after:
        return None
    if not before:
        return Turn.STARTS
    if not after:
        return Turn.ENDS
    return Turn.GAINS if after - before else Turn.LOSES


def whose(holder: str, state: State) -> str:
    return f"{holder}'{'' if holder.endswith('s') else 's'} {state.label}"


def announce(state: State, change: Turn, holders: Sequence[str]) -> list[Step]:
    bad = (state, change) in ((State.PRAISE, Turn.ENDS), (State.BLOWBACK, Turn.STARTS))
    sentences = tuple(f"{whose(holder, state)} {change}." for holder in holders)
    if len(holders) <= MOST_SENTENCES:
        return [Step(sentence, warning=bad) for sentence in sentences]
    counted = f"For {len(holders):,} of the cast, {state.label} {change}."
    return [Step(counted, warning=bad, details=sentences)]
