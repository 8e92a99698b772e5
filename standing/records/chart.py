"""Lays out the SVG chart of a record's history, with one band for each tier."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.standing.tiers import TIERS, Caps, Standing, Tier

LEFT, RIGHT, BAND = 84, 590, 26


@dataclass(frozen=True)
class Point:
    x: int
    y: int
    label: str


@dataclass(frozen=True)
class Chart:
    bands: list[tuple[Tier, int]]
    points: list[Point]

    @property
    def path(self) -> str:
        """Standing holds still between changes, so the line goes in steps."""
        first, *rest = self.points
        return f"M{first.x} {first.y}" + "".join(f"H{point.x}V{point.y}" for point in rest)


def chart(history: Sequence[tuple[Standing, str]], caps: Caps) -> Chart:
    """`history` is oldest first: each Standing, with why it came to that."""
    gap = (RIGHT - LEFT - 10) / max(1, len(history) - 1)
    points = [
        Point(round(LEFT + 10 + n * gap), _height(standing, caps), f"{standing}: {why}")
        for n, (standing, why) in enumerate(history)
    ]
    return Chart([(tier, _top(tier)) for tier in TIERS], points)


def _top(tier: Tier) -> int:
    return (len(TIERS) - 1 - tier.rank) * BAND


def _height(standing: Standing, caps: Caps) -> int:
    # Exalted has no cap, so its line nears the top and never reaches it.
    full = caps.of(standing.tier) or standing.score + caps.cherished
    filled = 0.5 if standing.locked else min(1, standing.score / full)
    return round(_top(standing.tier) + BAND - 3 - (BAND - 6) * filled)
