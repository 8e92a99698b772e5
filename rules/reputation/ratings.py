"""Reputation: a Renown or Infamy rating from 0 to 5, for each character and target."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rules.labels import Captioned, Labelled
from rules.steps import Illegal, Ruling, Step, counted

HIGHEST = 5
MOST_STEPS = 100
# The weight of evidence at which a review proposes a step. One defining event weighs this much.
TIPPING_POINT = 3


class Type(Labelled):
    RENOWN = "renown"
    INFAMY = "infamy"


class Cause(Captioned):
    """Why a rating changes or is used. The last four are the ways to invoke one."""

    HELPED = "helped"
    HARMED = "harmed"
    DECAY = "decay"
    SKILL = "skill", "Rolled as a skill"
    RISK = "risk", "Added to Risk"
    GM_BURN = "gm_burn", "Burned by the GM, as a cost"
    PLAYER_BURN = "player_burn", "Burned by the player, for a success"


_IMPLIES = {Cause.HELPED: Type.RENOWN, Cause.HARMED: Type.INFAMY}
EFFECTS = tuple(_IMPLIES)
AT_ACT_END = (*EFFECTS, Cause.DECAY)
BURNS = (Cause.GM_BURN, Cause.PLAYER_BURN)
INVOCATIONS = (Cause.SKILL, Cause.RISK, *BURNS)


@dataclass(frozen=True)
class Burning:
    cost: int = 1


@dataclass(frozen=True)
class Rating:
    type: Type
    rating: int

    def __post_init__(self) -> None:
        if not 0 <= self.rating <= HIGHEST:
            raise Illegal(f"A rating is from 0 to {HIGHEST}.", "rating")

    def __str__(self) -> str:
        return f"{self.type.label} {self.rating}{' (dormant)' if self.dormant else ''}"

    @property
    def dormant(self) -> bool:
        return self.rating == 0


@dataclass(frozen=True)
class Change:
    cause: Cause
    steps: int = 1

    def __post_init__(self) -> None:
        if not 1 <= self.steps <= MOST_STEPS:
            raise Illegal(f"Give from 1 to {MOST_STEPS} steps.", "steps")

    def __str__(self) -> str:
        return self.cause.label + (f" by {self.steps} steps" if self.steps > 1 else "")


def apply(now: Rating | None, change: Change) -> Ruling[Rating]:
    """`None` is a target with no entry yet."""
    implied = _IMPLIES.get(change.cause)
    if implied and (now is None or now.dormant):
        return _wake(now, implied, change.steps)
    if now is None:
        raise Illegal(f"“{change}” needs an existing rating, and there is none yet.", "effect")
    if implied is now.type:
        return _raise(now, change)
    if change.cause in (Cause.SKILL, Cause.RISK):
        free = Step(f"{change.cause.label} at {now.rating}. It costs nothing.", house=True)
        return Ruling(now, (free,))
    return _lower(now, change)


def apply_all(now: Rating | None, changes: Iterable[Change]) -> Ruling[Rating | None]:
    """In order, so that one change can reach 0 and the next set a new type."""
    steps: list[Step] = []
    for change in changes:
        ruling = apply(now, change)
        now = ruling.result
        steps += ruling.steps
    return Ruling(now, tuple(steps))


def _wake(now: Rating | None, implied: Type, count: int) -> Ruling[Rating]:
    which = "The entry is dormant" if now else "The entry is new"
    steps = [Step(f"{which}, so this event sets its type: {implied.label}, starting at 1.")]
    if count > 1:
        steps.append(Step("It starts at 1 whatever the steps. To go higher, record another event."))
    return Ruling(Rating(implied, 1), tuple(steps))


def _raise(now: Rating, change: Change) -> Ruling[Rating]:
    after = Rating(now.type, min(now.rating + change.steps, HIGHEST))
    steps = [Step(f"{change}: {now.type.label} rises from {now.rating} to {after.rating}.")]
    if now.rating + change.steps > HIGHEST:
        steps.append(Step(f"No rating goes above {HIGHEST}."))
    return Ruling(after, tuple(steps))


def _lower(now: Rating, change: Change) -> Ruling[Rating]:
    if now.dormant:
        return Ruling(now, (Step("The rating is already 0, so nothing changes.", warning=True),))
    after = Rating(now.type, max(now.rating - change.steps, 0))
    text = f"{change}: {now.type.label} falls from {now.rating} to {after.rating}."
    steps = [Step(text, house=change.cause in BURNS)]
    if spare := max(change.steps - now.rating, 0):
        steps.append(Step(f"It stops at 0, with {counted(spare, 'step')} discarded."))
    if after.dormant:
        steps.append(Step("At 0 it is dormant. The next event makes it Renown or Infamy."))
    return Ruling(after, tuple(steps))


@dataclass(frozen=True)
class Proposal:
    changes: tuple[Change, ...]
    reason: str


def propose(
    now: Rating | None, *, saved: Sequence[Change], recorded: int, leaning: int, idle_acts: int
) -> Proposal:
    """What a review suggests. It never suggests decay, which is the GM's judgment alone.

    `recorded` counts the events already applied in this act; `leaning` is the other evidence's
    weight, above 0 for help and below it for harm.
    """
    if saved:
        order = ", in the order they happened" if len(saved) > 1 else ""
        return Proposal(
            tuple(saved), f"You saved {counted(len(saved), 'event')} for this review{order}."
        )
    if recorded:
        return Proposal((), f"{counted(recorded, 'event')} already moved it during this act.")
    if abs(leaning) >= TIPPING_POINT:
        cause = Cause.HELPED if leaning > 0 else Cause.HARMED
        return Proposal((Change(cause),), f"On balance, this act's deeds {cause} them.")
    if now and idle_acts:
        offer = "" if now.dormant else " If the story has moved on, you may let it decay."
        return Proposal((), f"They had no contact in this act.{offer}")
    return Proposal((), "Nothing in this act is enough to change it.")
