"""A random table, read from a list as it was pasted."""

import re
from dataclasses import dataclass
from itertools import pairwise

from rules.dice import Dice
from rules.dice_notation import MOST_SIDES, Pool
from rules.steps import Illegal

MOST_ROWS = MOST_SIDES
LONGEST_ROW = 500

_BULLET = re.compile(r"[-*+•–](?:\s+|$)")
_NUMBERED = re.compile(
    r"(?P<low>[0-9]{1,4})(?:\s*[-–—]\s*(?P<high>[0-9]{1,4}))?"
    r"(?P<mark>[.):](?=\s)|\s*\||\s+[-–—](?=\s))?\s+(?P<text>\S.*)"
)
# A heading, the rule under one, or the top of a die's column, as in "d6 Weather".
_RULE = re.compile(r"[-|:\s]*|#+ .*")
_DIE_HEADING = re.compile(r"[0-9]*d[0-9%]+(?:\W|$)|roll\b", re.IGNORECASE)
# By the lowest and highest number, tables that are rolled with several dice.
_CURVES = {(n, n * sides): Pool(n, sides) for n in (2, 3, 4) for sides in (4, 6, 8, 10, 12, 20)}


@dataclass(frozen=True)
class Row:
    low: int
    high: int
    text: str

    @property
    def numbers(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


@dataclass(frozen=True)
class Table:
    die: Pool
    rows: tuple[Row, ...]

    def roll(self, dice: Dice) -> tuple[int, Row]:
        total = sum(dice.roll(self.die.sides) for _ in range(self.die.count))
        return total, next(row for row in self.rows if total <= row.high)


def read(pasted: str) -> Table:
    """Numbers at the start of every line say what to roll. Otherwise each line is as likely."""
    lines = [_bare(line) for line in pasted.splitlines() if not _RULE.fullmatch(line.strip())]
    lines = [line for line in lines if line]
    found = [_NUMBERED.fullmatch(line) for line in lines]
    if len(lines) > 2 and not found[0] and all(found[1:]) and _DIE_HEADING.match(lines[0]):
        lines, found = lines[1:], found[1:]
    if not 2 <= len(lines) <= MOST_ROWS:
        raise _illegal(f"A table has 2 to {MOST_ROWS:,} rows, one to a line.")
    table = _by_its_numbers([each for each in found if each]) if all(found) else None
    if table is None:
        texts = (
            each["text"] if each and each["mark"] and not each["high"] else line
            for line, each in zip(lines, found, strict=True)
        )
        rows = tuple(Row(number, number, text) for number, text in enumerate(texts, 1))
        table = Table(Pool(1, len(rows)), rows)
    if long := next((row for row in table.rows if len(row.text) > LONGEST_ROW), None):
        raise _illegal(f"Row {long.numbers} is longer than {LONGEST_ROW} characters.")
    return table


def _bare(line: str) -> str:
    line = line.strip().strip("|").strip()
    return line[bullet.end() :] if (bullet := _BULLET.match(line)) else line


def _by_its_numbers(found: list[re.Match[str]]) -> Table | None:
    """None where the numbers are only part of the words, as in "3 goblins"."""
    rows = [
        Row(_number(each["low"]), _number(each["high"] or each["low"]), each["text"])
        for each in found
    ]
    span = rows[0].low, rows[-1].high
    die = Pool(1, span[1]) if span[0] == 1 else _CURVES.get(span)
    slips = [row for row in rows if row.high < row.low]
    slips += [row for last, row in pairwise(rows) if row.low != last.high + 1]
    if die and not slips:
        if die.sides > MOST_SIDES:
            raise _illegal(f"A table's numbers go up to {MOST_SIDES:,} at most.")
        return Table(die, tuple(rows))
    if span[0] == 1 and any(each["high"] for each in found):
        raise _illegal(
            f"The numbers skip or overlap at “{slips[0].numbers}”. "
            "Start each row at the number after the one above."
        )
    return None


def _number(typed: str) -> int:
    """Percentile dice show 100 as 00."""
    return 100 if typed == "00" else int(typed)


def _illegal(message: str) -> Illegal:
    return Illegal(message, "rows")
