"""Lays out one month in weeks, with the festivals that follow it."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import batched

from campaign.core.campaigns.models import Campaign
from campaign.world.calendar.marks import MARKS, Mark
from rules.calendar import GameDate
from rules.moons import Moon, Phase
from rules.recurrence import PLAIN_WEEK
from rules.years import Stretch

MARKS_IN_A_CELL = 2


@dataclass(frozen=True)
class Cell:
    date: GameDate
    # Its number within its month or its festival.
    day: int
    # The days from today to it.
    ahead: int
    marks: list[Mark]

    @property
    def shown(self) -> list[Mark]:
        return self.marks[:MARKS_IN_A_CELL]

    @property
    def more(self) -> int:
        return len(self.marks) - len(self.shown)

    @property
    def moons(self) -> list[tuple[Moon, Phase]]:
        return [(moon, phase) for moon, phase in self.date.moons if phase.lasts_a_day]


@dataclass(frozen=True)
class Block:
    stretch: Stretch
    # None where a week begins before it, or ends after it.
    weeks: list[tuple[Cell | None, ...]]


@dataclass(frozen=True)
class Grid:
    first: GameDate
    last: GameDate
    width: int
    blocks: list[Block]
    # Each with the first of its days, in that order.
    marks: list[tuple[GameDate, Mark]]

    @property
    def before(self) -> GameDate:
        return self.first.plus(-1)

    @property
    def after(self) -> GameDate:
        return self.last.plus(1)


def grid_of(campaign: Campaign, today: GameDate, year: int, month: int) -> Grid:
    reckoning = today.reckoning
    first = reckoning.date(reckoning.number_of(year, month, 1))
    last = first.next_month().plus(-1)
    marks = sorted((m for find in MARKS for m in find(campaign, first, last)), key=_soonest)
    on_day = defaultdict(list)
    for mark in marks:
        for number in mark.days:
            on_day[number].append(mark)

    width, blocks = len(reckoning.weekdays) or PLAIN_WEEK, []
    for stretch in (each for each in reckoning.years.stretches(year, month) if each.days):
        dates = [first.plus(stretch.first - 1 + n) for n in range(stretch.days)]
        gap = reckoning.weekdays.index(dates[0].weekday) if dates[0].weekday else 0
        cells = [
            Cell(date, day, date.number - today.number, on_day[date.number])
            for day, date in enumerate(dates, 1)
        ]
        padded = [*[None] * gap, *cells, *[None] * (-(gap + len(cells)) % width)]
        blocks.append(Block(stretch, list(batched(padded, width, strict=True))))
    return Grid(first, last, width, blocks, [(first.on(mark.days[0]), mark) for mark in marks])


def _soonest(mark: Mark) -> tuple[int, str]:
    return mark.days[0], mark.name
