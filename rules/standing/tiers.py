"""Standing: nine tiers, each a bucket of Contribution Points."""

from dataclasses import dataclass

from rules.labels import Labelled
from rules.steps import Illegal, Ruling, Step, signed


class Tier(Labelled):
    HATED = "hated"
    DISLIKED = "disliked"
    TOLERABLE = "tolerable"
    NEUTRAL = "neutral"
    LIKED = "liked"
    RESPECTED = "respected"
    ADORED = "adored"
    CHERISHED = "cherished"
    EXALTED = "exalted"

    @property
    def rank(self) -> int:
        return TIERS.index(self)


TIERS = tuple(Tier)


class Level(Labelled):
    """A line of the GM's chart: five sizes of Favor, then five of Infamy."""

    TOKEN = "token"
    CONSIDERABLE = "considerable"
    GENEROUS = "generous"
    INVALUABLE = "invaluable"
    LIFESAVING = "lifesaving"
    NEGLIGENT = "negligent"
    DECEPTIVE = "deceptive"
    SPITEFUL = "spiteful"
    MALICIOUS = "malicious"
    TREASONOUS = "treasonous"

    @property
    def points(self) -> int:
        return CHART[self]


_SIZES = (325, 650, 1_625, 3_250, 6_500)
CHART = dict(zip(Level, [*_SIZES, *(-size for size in _SIZES)], strict=True))


@dataclass(frozen=True, slots=True)
class Caps:
    """The score at which each tier promotes. Hated and Exalted have none."""

    disliked: int = 57_500
    tolerable: int = 6_500
    neutral: int = 6_500
    liked: int = 57_500
    respected: int = 97_300
    adored: int = 245_400
    cherished: int = 618_700

    def of(self, tier: Tier) -> int | None:
        return None if tier in (Tier.HATED, Tier.EXALTED) else self.gate(tier)

    def gate(self, tier: Tier) -> int:
        """The cap of a tier that is known to have one."""
        cap: int = getattr(self, tier)
        return cap

    def is_house(self, tier: Tier) -> bool:
        return self.of(tier) != BOOK_CAPS.of(tier)


BOOK_CAPS = Caps()


@dataclass(frozen=True, slots=True)
class Standing:
    """A tier and the Contribution Score in its bucket. Hated has no bucket, and holds 0."""

    tier: Tier = Tier.NEUTRAL
    score: int = 0

    @property
    def locked(self) -> bool:
        return self.tier is Tier.HATED

    @property
    def shown_score(self) -> int | None:
        return None if self.locked else self.score

    def __str__(self) -> str:
        return self.tier.label if self.locked else f"{self.tier.label} {self.score:,}"


HATED = Standing(Tier.HATED)
_LOCKED = Ruling(HATED, (Step("Hated is permanent, so this has no effect."),))
_FOR_GOOD = Step("Hated is permanent: nothing can raise this record again.", warning=True)


class Effect(Labelled):
    """Whether an act helped or harmed its target. This decides Praise and Blowback."""

    HELPED = "helped"
    HARMED = "harmed"
    NEITHER = "neither"


@dataclass(frozen=True, slots=True)
class Change:
    """What an act is worth to one target: signed points, or a direct tier result."""

    points: int = 0
    tier: Tier | None = None
    score: int | None = None
    # Set if the GM says whether it was help or harm. Otherwise the points decide.
    effect: Effect | None = None
    # True where the GM chose the value on the spot, and no entry or Module lists it.
    judged: bool = False

    def __str__(self) -> str:
        return f"straight to {self.tier.label}" if self.tier else signed(self.points)


def apply(standing: Standing, change: Change, caps: Caps) -> Ruling[Standing]:
    # Check a direct result first, so that an impossible one is refused even at Hated.
    direct = change.tier and _direct(change.tier, change.score, caps)
    if standing.locked:
        return _LOCKED
    if direct:
        return direct
    if change.points > 0:
        return _award(standing, change.points, caps)
    if change.points < 0:
        return lose(standing, -change.points, caps)
    return Ruling(standing, (Step("It is worth no points."),))


def effect_of(standing: Standing, change: Change) -> Effect:
    """An award helps and a loss harms; a direct tier goes by its direction. Even at Hated."""
    if change.effect:
        return change.effect
    direction = change.tier.rank - standing.tier.rank if change.tier else change.points
    return Effect.HELPED if direction > 0 else Effect.HARMED if direction else Effect.NEITHER


def exactly(tier: Tier, score: int, caps: Caps) -> Standing:
    """The Standing with this tier and score, if the bucket can hold it."""
    cap = caps.of(tier)
    if tier is Tier.HATED and score:
        raise Illegal("Hated has no score.", "score")
    if score < 0:
        raise Illegal("A score cannot be below 0.", "score")
    if cap is not None and score >= cap:
        raise Illegal(f"A score at {tier.label} must be below its cap of {cap:,}.", "score")
    return Standing(tier, score)


def _direct(tier: Tier, score: int | None, caps: Caps) -> Ruling[Standing]:
    result = exactly(tier, score or 0, caps)
    steps = [Step(f"A direct result sets the tier to {tier.label}, in place of points.")]
    if result.locked:
        steps.append(_FOR_GOOD)
    elif score is None:
        steps.append(Step("The score starts at 0.", house=True))
    if result == Standing(Tier.DISLIKED):
        steps.append(Step("Disliked 0 is one point from Hated.", warning=True))
    return Ruling(result, tuple(steps))


def _award(standing: Standing, points: int, caps: Caps) -> Ruling[Standing]:
    """Reaching the cap promotes exactly one tier, and the excess is discarded."""
    tier, total = standing.tier, standing.score + points
    cap = caps.of(tier)
    added = f"{standing.score:,} + {points:,} = {total:,}"
    if cap is None:
        return Ruling(Standing(tier, total), (Step(f"{added}; Exalted has no cap."),))
    house = caps.is_house(tier)
    if total < cap:
        return Ruling(Standing(tier, total), (Step(f"{added} of {cap:,}.", house),))
    above = TIERS[tier.rank + 1]
    steps = [Step(f"{added} reaches the cap of {cap:,}: up to {above.label} 0.", house)]
    if total > cap:
        steps.append(Step(f"The excess of {total - cap:,} is discarded."))
    return Ruling(Standing(above), tuple(steps))


def lose(standing: Standing, loss: int, caps: Caps, floor: Tier | None = None) -> Ruling[Standing]:
    """Reaching 0 demotes to half the lower cap, and the rest of the loss goes on from there.

    In the tier that is its `floor`, it rests at 0 instead.
    """
    tier, score = standing.tier, standing.score
    steps: list[Step] = []
    while loss > 0 and loss >= score:
        if tier is floor:
            text = f"It stops at its default, {Standing(floor)}, and goes no lower."
            # The book gives a floor only to a record that has a Culture default.
            stop = Step(text, house=floor is Tier.NEUTRAL)
            return Ruling(Standing(floor), (*steps, stop))
        emptied = (
            f"Losing {score:,} takes {tier.label} to 0"
            if score
            else f"{tier.label} is already at 0"
        )
        loss -= score
        tier = TIERS[tier.rank - 1]
        if tier is Tier.HATED:
            return Ruling(HATED, (*steps, Step(f"{emptied}: down to Hated."), _FOR_GOOD))
        score = caps.gate(tier) // 2
        text = f"{emptied}: down to {tier.label} at half its cap, {score:,}."
        steps.append(Step(text, caps.is_house(tier)))
    if loss:
        steps.append(Step(f"{score:,} − {loss:,} = {score - loss:,}."))
    return Ruling(Standing(tier, score - loss), tuple(steps))
