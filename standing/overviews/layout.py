"""Where the map's boxes and lines go. Boxes never overlap, whatever the names and the ties."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import atan2, degrees, pi, sin

BOX_WIDTH, BOX_HEIGHT = 210, 62
ROW = BOX_HEIGHT + 10
RING_WIDTH, COLUMN_WIDTH = 1_000, 350
# How far the top and the bottom of the ring curve inward.
_BOW = 110

Point = tuple[float, float]


@dataclass(frozen=True)
class Link:
    """`owner` lists `other` as a Friend or a Rival. Both are indexes into the boxes."""

    owner: int
    other: int
    friend: bool


@dataclass(frozen=True)
class Edge:
    friend: bool
    path: str
    # Moves an arrowhead onto the line, pointing from the owner to the one listed.
    arrow: str


@dataclass(frozen=True)
class Box:
    x: int
    y: int
    # The lines to its Friends and Rivals.
    lines: list[Edge]


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    boxes: list[Box]


def ring(count: int, links: Sequence[Link], *, centred: bool) -> Drawing:
    """For a wide page: two curved columns. If `centred`, the first box goes between them."""
    around = count - centred
    sides = [-(-around // 2), around // 2]
    height = max(sides[0], 2) * ROW
    middle = RING_WIDTH / 2, height / 2
    corners = [(middle[0] - BOX_WIDTH / 2, middle[1] - BOX_HEIGHT / 2)] if centred else []
    seats = [(right, n) for right, many in enumerate(sides) for n in range(many)]
    # With no centre, the first boxes have the most ties, so they go on opposite sides.
    for right, n in seats if centred else sorted(seats, key=lambda seat: seat[1]):
        down = (n + 0.5) / sides[right]
        inset = 2 + _BOW * (1 - sin(pi * down))
        x = RING_WIDTH - BOX_WIDTH - inset if right else inset
        corners.append((x, down * height - BOX_HEIGHT / 2))

    def curve(link: Link) -> tuple[Point, Point, Point]:
        first, last = sorted((link.owner, link.other))
        left = [corners[place][0] < middle[0] - BOX_WIDTH for place in (first, last)]
        spoke = centred and first == 0
        start = _port(corners[first], link, right=not left[1] if spoke else left[0])
        end = _port(corners[last], link, right=left[1])
        x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        if spoke:
            return start, (x, end[1]), end
        if left[0] == left[1]:
            reach = (90 + abs(start[1] - end[1]) / 2) * (1 if left[0] else -1)
            return start, (x + reach, y), end
        return start, (x, (y + middle[1]) / 2), end

    return _drawn(RING_WIDTH, height, corners, {link: curve(link) for link in links})


def column(count: int, links: Sequence[Link], *, centred: bool) -> Drawing:
    """For a phone: one box under another, with Friends joined on the left, Rivals on the right."""
    rows = list(range(count))
    if centred:
        rows.insert(0, rows.pop(count // 2))
    margin = (COLUMN_WIDTH - BOX_WIDTH) / 2
    corners = [(margin, row * ROW + 5.0) for row in rows]
    longest = max((abs(rows[link.owner] - rows[link.other]) for link in links), default=1)

    def curve(link: Link) -> tuple[Point, Point, Point]:
        first, last = sorted((link.owner, link.other))
        start, end = (_port(corners[at], link, right=not link.friend) for at in (first, last))
        # A quadratic curve bulges half as far as its control point.
        reach = 2 * (margin - 8) * (0.25 + 0.75 * abs(rows[first] - rows[last]) / longest)
        return start, (start[0] + (-reach if link.friend else reach), (start[1] + end[1]) / 2), end

    return _drawn(COLUMN_WIDTH, count * ROW, corners, {link: curve(link) for link in links})


def _port(corner: Point, link: Link, *, right: bool) -> Point:
    """Where a line meets a box. Friend and Rival lines differ, since a pair can have both."""
    return corner[0] + BOX_WIDTH * right, corner[1] + BOX_HEIGHT / 2 + (-9 if link.friend else 9)


def _drawn(
    width: int,
    height: int,
    corners: Sequence[Point],
    curves: dict[Link, tuple[Point, Point, Point]],
) -> Drawing:
    boxes = [Box(round(x), round(y), []) for x, y in corners]
    for link, points in curves.items():
        # Both ways of a mutual tie share one path, so that their dashes fall together.
        path = "M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}".format(*(n for p in points for n in p))
        start, pull, end = (complex(*p) for p in points[:: 1 if link.owner < link.other else -1])
        t = 0.62
        at = (1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t**2 * end
        heading = (1 - t) * (pull - start) + t * (end - pull)
        angle = degrees(atan2(heading.imag, heading.real))
        arrow = f"translate({at.real:.1f} {at.imag:.1f}) rotate({angle:.0f})"
        boxes[link.owner].lines.append(Edge(link.friend, path, arrow))
    return Drawing(width, height, boxes)
