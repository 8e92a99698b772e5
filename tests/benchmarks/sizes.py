"""The sizes and shapes to which a campaign can be grown."""

from typing import NamedTuple

PARTY = 7


class Size(NamedTuple):
    cast: int
    entries: int
    deeds: int
    # Worgav's. Each roll has its journal entry.
    rolls: int
    domains: int
    # Of the `wiki` part alone.
    pages: int

    def tenfold(self):
        return Size(*(10 * count for count in self))


class Shape(NamedTuple):
    # The share of Individuals who are in one Affiliation, and of holdings in one domain.
    giant: float = 0
    ties: int = 4
    # The length of each description and each GM's note, where it is not the sample's.
    notes: int = 0


LARGE = Size(cast=2_000, entries=100_000, deeds=2_000, rolls=20_000, domains=50, pages=5_000)
SIZES = {"small": Size(30, 1_500, 30, 300, 4, 100), "large": LARGE, "tenfold": LARGE.tenfold()}
SHAPES = {
    "usual": Shape(),
    "giant": Shape(giant=0.8),
    "rivalries": Shape(ties=40),
    "notes": Shape(notes=10_000),
}
