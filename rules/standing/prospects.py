"""What would it take? The points to reach a higher tier, and the loss to reach a lower one."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.standing.tiers import TIERS, Caps, Change, Level, Standing, Tier, apply

# Trying every order of this many quests takes a few thousand steps.
MOST_SEARCHED = 10


@dataclass(frozen=True, slots=True)
class Means:
    """Something that awards points now. A gift can be given again and again; a quest cannot."""

    key: str
    points: int
    repeats: bool


@dataclass(frozen=True, slots=True)
class Leg:
    """One promotion: the points that it needs, and how many times to use each gift or quest."""

    to: Tier
    needs: int
    acts: tuple[tuple[Means, int], ...] = ()

    @property
    def awarded(self) -> int:
        return sum(means.points * times for means, times in self.acts)

    @property
    def short(self) -> int:
        return max(0, self.needs - self.awarded)

    @property
    def discarded(self) -> int:
        return max(0, self.awarded - self.needs)

    def then(self, means: Means, times: int = 1) -> Leg:
        return Leg(self.to, self.needs, (*self.acts, (means, times)))


@dataclass(frozen=True, slots=True)
class Fall:
    """The smallest loss that reaches a tier, and the smallest Infamy that does, if any."""

    points: int
    level: Level | None


def tiers_above(standing: Standing) -> tuple[Tier, ...]:
    return () if standing.locked else TIERS[standing.tier.rank + 1 :]


def climb(standing: Standing, goal: Tier, caps: Caps) -> list[Leg]:
    """Each promotion on the way. Points never carry upward, so each needs its own."""
    legs, score = [], standing.score
    for tier in tiers_above(standing):
        if tier.rank <= goal.rank:
            # A score that is past a lowered cap still waits for its next award.
            legs.append(Leg(tier, max(1, caps.gate(TIERS[tier.rank - 1]) - score)))
            score = 0
    return legs


def points_to(standing: Standing, goal: Tier, caps: Caps) -> int | None:
    """The fewest points, if no award goes past a cap. None from Hated, which cannot rise."""
    return None if standing.locked else sum(leg.needs for leg in climb(standing, goal, caps))


def plan(standing: Standing, goal: Tier, caps: Caps, means: Sequence[Means]) -> list[Leg]:
    """Choose gifts and quests for each promotion. For a single one, it uses the fewest."""
    legs = climb(standing, goal, caps)
    useful = sorted((each for each in means if each.points > 0), key=lambda each: each.points)
    quests = [each for each in useful if not each.repeats]
    gift = next((each for each in reversed(useful) if each.repeats), None)
    filled = _fill(legs, list(quests), gift)
    if len(legs) > 1 and any(leg.short for leg in filled):
        # Points past a cap are discarded, so the quests may be enough in one order but not another.
        few = len(quests) <= MOST_SEARCHED
        return _follow(legs, _best_order(standing, caps, quests) if few else quests[::-1])
    return filled


def fall(standing: Standing, to: Tier, caps: Caps) -> Fall | None:
    """What would bring a record down to this tier. None if it is that low already."""
    if standing.tier.rank <= to.rank:
        return None
    between = TIERS[to.rank + 1 : standing.tier.rank]
    *emptied, last = standing.score, *(caps.gate(tier) // 2 for tier in reversed(between))
    # Dropping from a score of 0 still takes a loss of at least 1.
    points = sum(emptied) + max(1, last)
    return Fall(points, next((level for level in Level if -level.points >= points), None))


def brink(caps: Caps) -> dict[Tier, int]:
    """The highest score, in each tier that has one, from which a Negligent act reaches Hated."""
    highest, loss = {}, -Level.NEGLIGENT.points
    for tier in TIERS[1:]:
        # Each point of score adds one to the fall, except that Disliked 0 needs a loss too.
        from_one = fall(Standing(tier, 1), Tier.HATED, caps)
        assert from_one
        if (score := loss - from_one.points + 1) >= 0:
            highest[tier] = score
    return highest


def _fill(climbed: Sequence[Leg], quests: list[Means], gift: Means | None) -> list[Leg]:
    """Each quest, largest first, goes where least of it is wasted. The gift makes up the rest."""
    legs, each = list(climbed), gift.points if gift else 0
    while legs and quests:
        counts = [min(quests[-1].points, leg.short) for leg in legs]
        if max(counts) <= each:
            break
        n = counts.index(max(counts))
        quest = next((quest for quest in quests if quest.points >= legs[n].short), quests[-1])
        quests.remove(quest)
        legs[n] = legs[n].then(quest)
    return [leg.then(gift, -(-leg.short // each)) if gift and leg.short else leg for leg in legs]


def _best_order(start: Standing, caps: Caps, quests: Sequence[Means]) -> tuple[Means, ...]:
    """The order that climbs highest. Only the best order of each subset needs extending."""
    best: dict[frozenset[Means], tuple[Standing, tuple[Means, ...]]] = {frozenset(): (start, ())}
    for _ in quests:
        tried = [
            (apply(now, Change(quest.points), caps).result, (*order, quest))
            for done, (now, order) in best.items()
            for quest in quests
            if quest not in done
        ]
        tried.sort(key=lambda each: (each[0].tier.rank, each[0].score))
        best = {frozenset(order): (now, order) for now, order in tried}
    return best[frozenset(quests)][1]


def _follow(legs: Sequence[Leg], order: Sequence[Means]) -> list[Leg]:
    left, followed = list(order), []
    for leg in legs:
        while leg.short and left:
            leg = leg.then(left.pop(0))
        followed.append(leg)
    return followed
