"""Where the map's boxes and lines go. Boxes never overlap, whatever the names and the ties."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import atan2, degrees, pi, sin

from django.utils.text import Truncator

BOX_WIDTH, BOX_HEIGHT = 230, 62
ROW = BOX_HEIGHT + 10
RING_WIDTH, COLUMN_WIDTH = 1_000, 350
# How far the top and the bottom of the ring curve inward. Spokes need that room for labels.
_BOW = 90
# Where each kind of line meets a box, from its middle. A pair of subjects can have every kind.
_PORTS = {"friend": -21, "labelled": -7, "member": 7, "rival": 21}
# A label is cut to this many characters, each of about this size.
_LONGEST_LABEL, _LETTER_WIDTH, _LETTER_HEIGHT = 26, 7, 16
# How far along its line an arrowhead is, and the places that are tried for a label.
_ARROW_AT, _LABEL_AT = 0.7, (0.45, 0.35, 0.55, 0.25, 0.85, 0.15)

Point = tuple[float, float]
# A quadratic curve's start, control point and end. It starts at the box that comes first.
Curve = tuple[Point, Point, Point]


@dataclass(frozen=True)
class Link:
    """A line with an arrow from `owner` to `other`. Both are indexes into the boxes."""

    owner: int
    other: int
    kind: str
    label: str = ""

    @property
    def on_left(self) -> bool:
        return _PORTS[self.kind] < 0


@dataclass(frozen=True)
class Label:
    text: str
    # Of its middle.
    x: int
    y: int

    @property
    def width(self) -> int:
        return len(self.text) * _LETTER_WIDTH

    def overlaps(self, x: float, y: float, width: float, height: float) -> bool:
        """Given the middle and the size of something else."""
        across, down = abs(self.x - x), abs(self.y - y)
        return across < (self.width + width) / 2 and down < (_LETTER_HEIGHT + height) / 2


@dataclass(frozen=True)
class Edge:
    kind: str
    path: str
    # Moves an arrowhead onto the line, pointing from the owner to the other.
    arrow: str


@dataclass(frozen=True)
class Box:
    x: int
    y: int
    # The lines that start from it.
    lines: list[Edge]
    width: int = BOX_WIDTH
    height: int = BOX_HEIGHT


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    boxes: list[Box]
    labels: list[Label]


def ring(count: int, links: Sequence[Link], *, centred: bool) -> Drawing:
    """For a wide page: two columns. If `centred`, the first box goes between them."""
    around = count - centred
    sides = [-(-around // 2), around // 2]
    height = max(sides[0], 2) * ROW
    middle = RING_WIDTH / 2, height / 2
    corners = [(middle[0] - BOX_WIDTH / 2, middle[1] - BOX_HEIGHT / 2)] if centred else []
    seats = [(right, n) for right, many in enumerate(sides) for n in range(many)]
    # With no centre, the first boxes have the most ties, so they go on opposite sides.
    for right, n in seats if centred else sorted(seats, key=lambda seat: seat[1]):
        down = (n + 0.5) / sides[right]
        inset = 2 + (0 if centred else _BOW * (1 - sin(pi * down)))
        x = RING_WIDTH - BOX_WIDTH - inset if right else inset
        corners.append((x, down * height - BOX_HEIGHT / 2))

    def curve(link: Link) -> Curve:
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

    curves = {link: curve(link) for link in links}
    boxes = _boxes(corners, curves)
    return Drawing(RING_WIDTH, height, boxes, _labels(boxes, curves))


def column(count: int, links: Sequence[Link], *, centred: bool) -> Drawing:
    """For a phone: one box under another, with lines at the sides and no room for labels."""
    rows = list(range(count))
    if centred:
        rows.insert(0, rows.pop(count // 2))
    margin = (COLUMN_WIDTH - BOX_WIDTH) / 2
    corners = [(margin, row * ROW + 5.0) for row in rows]
    longest = max((abs(rows[link.owner] - rows[link.other]) for link in links), default=1)

    def curve(link: Link) -> Curve:
        first, last = sorted((link.owner, link.other))
        start, end = (_port(corners[at], link, right=not link.on_left) for at in (first, last))
        # A quadratic curve bulges half as far as its control point.
        reach = 2 * (margin - 8) * (0.25 + 0.75 * abs(rows[first] - rows[last]) / longest)
        return start, (start[0] + (-reach if link.on_left else reach), (start[1] + end[1]) / 2), end

    boxes = _boxes(corners, {link: curve(link) for link in links})
    return Drawing(COLUMN_WIDTH, count * ROW, boxes, [])


def _port(corner: Point, link: Link, *, right: bool) -> Point:
    return corner[0] + BOX_WIDTH * right, corner[1] + BOX_HEIGHT / 2 + _PORTS[link.kind]


def _along(link: Link, curve: Curve, t: float) -> tuple[complex, complex]:
    """The point that is this far from the owner, and the way that the line is heading there."""
    start, pull, end = (complex(*p) for p in curve[:: 1 if link.owner < link.other else -1])
    at = (1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t**2 * end
    return at, (1 - t) * (pull - start) + t * (end - pull)


def _boxes(corners: Sequence[Point], curves: dict[Link, Curve]) -> list[Box]:
    boxes = [Box(round(x), round(y), []) for x, y in corners]
    for link, curve in curves.items():
        # Both ways of a mutual tie share one path, so that their dashes fall together.
        path = "M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}".format(*(n for p in curve for n in p))
        at, heading = _along(link, curve, _ARROW_AT)
        angle = degrees(atan2(heading.imag, heading.real))
        arrow = f"translate({at.real:.1f} {at.imag:.1f}) rotate({angle:.0f})"
        boxes[link.owner].lines.append(Edge(link.kind, path, arrow))
    return boxes


def _labels(boxes: Sequence[Box], curves: dict[Link, Curve]) -> list[Label]:
    """Each goes at the first place on its line where it covers nothing, or else is left out."""
    taken = [(b.x + BOX_WIDTH / 2, b.y + BOX_HEIGHT / 2, BOX_WIDTH, BOX_HEIGHT) for b in boxes]
    arrows = (_along(link, curve, _ARROW_AT)[0] for link, curve in curves.items())
    taken += [(at.real, at.imag, 8, 4) for at in arrows]
    labels = []
    for link, curve in curves.items():
        text = Truncator(link.label).chars(_LONGEST_LABEL)
        for t in _LABEL_AT if text else ():
            at, _ = _along(link, curve, t)
            label = Label(text, round(at.real), round(at.imag))
            if not any(label.overlaps(*other) for other in taken):
                labels.append(label)
                taken.append((label.x, label.y, label.width, _LETTER_HEIGHT))
                break
    return labels
