"""Lays out the SVG chart of a story: game time across, and a band for each tier."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from rules.standing.tiers import BOOK_CAPS, TIERS, Tier
from standing.tracking.models import Told

# The drawing is 320 wide, so that its words are full size on a phone.
LEFT, RIGHT, BAND = 88, 310, 30
# The share of the width that is dealt out evenly, to part changes that fell on one day.
EVEN = 0.25


@dataclass(frozen=True)
class Chart:
    # Each tier, with the top of its band.
    bands: list[tuple[Tier, int]]
    path: str
    # Where they knew only the tier, if at other times they knew the score.
    dashed: str
    dots: list[tuple[int, int]]
    first: Told
    last: Told

    @property
    def height(self) -> int:
        return len(self.bands) * BAND


def chart(lines: Sequence[Told]) -> Chart:
    """`lines` is oldest first. The line has a gap wherever they did not know how they stood."""
    ranks = [Tier(tier).rank for line in lines for tier in (line.before, line.after) if tier]
    shown = TIERS[max(0, min(ranks) - 1) : max(ranks) + 2][::-1]
    tops = {tier: n * BAND for n, tier in enumerate(shown)}
    scored = any(line.after_score is not None or line.before_score is not None for line in lines)

    def height(tier: str, score: int | None, cap: int | None) -> int:
        return round(tops[Tier(tier)] + BAND - 4 - (BAND - 8) * _filled(Tier(tier), score, cap))

    solid: list[str] = []
    dashed: list[str] = []
    dots: list[tuple[int, int]] = []
    previous = Told()
    for x, line in zip(_across(lines), lines, strict=True):
        held = (previous.after, previous.after_score) == (line.before, line.before_score)
        cap = previous.cap if held else line.cap if line.before == line.after else None
        was = height(line.before, line.before_score, cap) if line.before else 0
        now = height(line.after, line.after_score, line.cap) if line.after else was
        vague = scored and line.before_score is None and line.before != Tier.HATED
        strokes = dashed if vague else solid
        if held and line.before:
            strokes.append(f"M{dots[-1][0]} {was}H{x}")
        if line.notice_id:
            strokes.append(f"M{x} {was}V{now}")
        dots.append((x, now))
        previous = line
    return Chart(list(tops.items()), "".join(solid), "".join(dashed), dots, lines[0], lines[-1])


def _across(lines: Sequence[Told]) -> list[int]:
    # The GM can set the date back, but the line never turns round.
    days = list(accumulate((line.day for line in lines), max))
    span, steps = days[-1] - days[0], max(1, len(lines) - 1)
    shares = (
        EVEN * n / steps + (1 - EVEN) * (day - days[0]) / span if span else n / steps
        for n, day in enumerate(days)
    )
    return [round(LEFT + (RIGHT - LEFT) * share) for share in shares]


def _filled(tier: Tier, score: int | None, cap: int | None) -> float:
    """The book's cap stands in for one that they never saw. Exalted nears the top of its band."""
    if score is None:
        return 0.5
    return min(1, score / (cap or BOOK_CAPS.of(tier) or score + BOOK_CAPS.cherished))
