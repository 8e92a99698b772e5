"""The Table's grid: which records it shows, and the icons that features add to them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.core.hooks import Registry
from campaign.core.rows.models import search
from campaign.core.rows.prepared import prepared
from campaign.web.access import at
from campaign.world.cast.models import CastMember
from campaign.world.cast.queries import cast, holders
from rules.standing.attitude import Attitude
from rules.standing.tiers import Tier
from standing.records.models import Pin, Record
from standing.records.queries import Cell, Pair, cells

# How many rows the grid fills up to, after those that are pinned.
ROWS = 12
MOST_ROWS = 60


@dataclass(frozen=True)
class Mark:
    """An icon on a cell: its id in icons.svg, and what it means."""

    icon: str
    meaning: str


@dataclass(frozen=True)
class Square:
    """A cell, formatted here because a template would take several times as long."""

    url: str
    tier: Tier
    label: str
    score: str
    # The value and the maximum of its progress bar. `cap` is blank if the tier has none.
    filled: str
    cap: str
    marks: list[Mark]


@dataclass(frozen=True)
class GridRow:
    holder: CastMember
    pinned: bool
    squares: list[Square]


@dataclass(frozen=True)
class Grid:
    characters: Sequence[Character]
    rows: list[GridRow]

    @property
    def legend(self) -> list[Mark]:
        used = {mark for row in self.rows for square in row.squares for mark in square.marks}
        return sorted(used, key=lambda mark: mark.meaning)


# The ids of holders who belong on the grid just now, whether or not they are pinned.
AT_HAND = Registry[Callable[[Campaign], Iterable[str]]]()
MARKS = Registry[Callable[[Campaign, Sequence[Cell]], Iterable[tuple[Pair, Mark]]]]()


def on_the_table(campaign: Campaign, text: str = "") -> list[CastMember]:
    """The grid's rows: the matches for a search, or else the pinned, present and recent."""
    if text:
        found = search(cast(campaign), text).values_list("id", "affiliation")[:ROWS]
        wanted = [affiliation or own for own, affiliation in found]
        rows = _holders(campaign, wanted)
        return [rows[pk] for pk in dict.fromkeys(wanted) if pk in rows]

    pinned = _pinned(campaign)
    wanted = list(dict.fromkeys(_dealt_with_lately(campaign)))[: 2 * ROWS]
    at_hand = {pk for source in AT_HAND for pk in source(campaign)}
    rows = _holders(campaign, [*at_hand, *wanted])
    first = pinned + _by_name(rows[pk] for pk in at_hand if pk in rows and rows[pk] not in pinned)
    others = [rows[pk] for pk in wanted if pk in rows and rows[pk] not in first]
    room = max(ROWS - len(at_hand), ROWS // 3)
    if len(others) < room:
        others += holders(campaign).order_by("serial")[: 2 * ROWS]
    return first + _by_name([each for each in dict.fromkeys(others) if each not in first][:room])


def _holders(campaign: Campaign, ids: Collection[str]) -> dict[str, CastMember]:
    return {row.id: row for row in _holders_among(campaign, ids)}


@prepared
def _holders_among(campaign: Campaign, ids: Collection[str]) -> QuerySet[CastMember]:
    return holders(campaign).filter(id__in=ids)


@prepared
def _pinned(campaign: Campaign) -> QuerySet[CastMember]:
    return holders(campaign).filter(pin__isnull=False).order_by("searchable")[:MOST_ROWS]


@prepared
def _pins_among(shown: Sequence[CastMember]) -> QuerySet[Pin, str]:
    return Pin.objects.filter(target__in=shown).values_list("target", flat=True)


@prepared
def _dealt_with_lately(campaign: Campaign) -> QuerySet[Record, str]:
    recent = Record.objects.filter(campaign=campaign).order_by("-touched")
    return recent.values_list("target", flat=True)[: 10 * ROWS]


def _by_name(rows: Iterable[CastMember]) -> list[CastMember]:
    """Sort by name, so that a row does not move when it is used."""
    return sorted(rows, key=lambda holder: (holder.searchable, holder.serial))


def grid(campaign: Campaign, characters: Sequence[Character], shown: Sequence[CastMember]) -> Grid:
    rows = cells(campaign, characters, shown)
    every = [cell for row in rows for cell in row]
    marks = defaultdict(list)
    for source in MARKS:
        for pair, mark in source(campaign, every):
            marks[pair].append(mark)
    pinned = set(_pins_among(shown))
    marked = [
        GridRow(holder, holder.id in pinned, [_square(campaign, c, marks[c.pair]) for c in row])
        for holder, row in zip(shown, rows, strict=True)
    ]
    return Grid(characters, marked)


def _square(campaign: Campaign, cell: Cell, marks: list[Mark]) -> Square:
    now = cell.standing
    return Square(
        url=at(campaign, "record", cell.character.key, cell.holder.key),
        tier=now.tier,
        label=now.tier.label,
        score="—" if now.shown_score is None else f"{now.score:,}",
        filled=str(now.score),
        cap=str(cell.cap or ""),
        marks=marks,
    )


@MARKS.add
def attitudes(campaign: Campaign, shown: Sequence[Cell]) -> Iterable[tuple[Pair, Mark]]:
    not_peaceful = (cell for cell in shown if cell.attitude is not Attitude.PEACEFUL)
    return ((cell.pair, Mark(cell.attitude.value, cell.attitude.label)) for cell in not_peaceful)
