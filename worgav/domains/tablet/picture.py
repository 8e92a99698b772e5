"""Where everything goes on the drawn tablet: a tree of seven boughs, each with its mirror."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.worgav.tablet import ACTION_NODES, CHAKRA, GROUPS, SPAWN_POINTS, group_of, is_mirror
from worgav.tables.lost import Filled

TRUNK, FIRST_BOUGH, BOUGH_GAP = 170, 126, 68
# Each node of a chakra, from the tip of its bough inward: how far out, and how far down.
_ALONG = ((138, -14), (92, 2), (45, 6))
NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII")


@dataclass(frozen=True)
class Node:
    number: int
    x: int
    y: int
    name: str
    mirror: bool
    spawn: bool
    resonance: int


@dataclass(frozen=True)
class Bough:
    numeral: str
    name: str
    y: int


def nodes(names: Filled, resonance: Mapping[int, int]) -> list[Node]:
    placed = []
    for number in ACTION_NODES:
        out, down = _ALONG[(number - 1) % CHAKRA]
        placed.append(
            Node(
                number,
                x=TRUNK + (out if is_mirror(number) else -out),
                y=_height(group_of(number)) + down,
                name=names.text(number, "name"),
                mirror=is_mirror(number),
                spawn=number in SPAWN_POINTS,
                resonance=resonance.get(number, 0),
            )
        )
    return placed


def boughs(names: Filled) -> list[Bough]:
    groups = range(1, GROUPS + 1)
    return [Bough(NUMERALS[g - 1], names.text(g, "name"), _height(g)) for g in groups]


def _height(group: int) -> int:
    return FIRST_BOUGH + (group - 1) * BOUGH_GAP
