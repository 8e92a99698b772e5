"""Comparing two versions of a text, and merging two edits of one."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import Match, SequenceMatcher
from itertools import accumulate
from typing import Literal, NamedTuple, TypedDict

# A line with the blank lines after it; a word with the spaces after it.
_LINES = re.compile(r"[^\n]+\n*|\n+")
_WORDS = re.compile(r"\w+[ \t]*|\W[ \t]*")
# Of comparisons, for one pair of texts. Past it, the rest is shown as replaced whole.
_EFFORT = 300_000


class Passage(TypedDict):
    change: Literal["same", "removed", "added"]
    text: str


class _Edit(NamedTuple):
    """`old[start:end]` becomes `new`."""

    start: int
    end: int
    new: Sequence[str]


class _Comparer(SequenceMatcher[str]):
    """Stops looking for what is the same when its effort is spent, since that can take hours."""

    def __init__(self) -> None:
        super().__init__(autojunk=False)
        self.effort = _EFFORT
        self.costs = [0]

    def edits(self, old: Sequence[str], new: Sequence[str]) -> list[_Edit]:
        start = _shared(old, new)
        end = _shared(old[start:][::-1], new[start:][::-1])
        old, new = old[start : len(old) - end], new[start : len(new) - end]
        counts = Counter(new)
        self.costs = [0, *accumulate(1 + counts[each] for each in old)]
        self.set_seqs(old, new)
        changes = (each[1:] for each in self.get_opcodes() if each[0] != "equal")
        return [_Edit(start + a, start + b, new[c:d]) for a, b, c, d in changes]

    def find_longest_match(
        self, alo: int = 0, ahi: int | None = None, blo: int = 0, bhi: int | None = None
    ) -> Match:
        cost = self.costs[-1 if ahi is None else ahi] - self.costs[alo]
        if cost > self.effort:
            return Match(alo, blo, 0)
        self.effort -= cost
        return super().find_longest_match(alo, ahi, blo, bhi)


def _shared(ours: Sequence[str], theirs: Sequence[str]) -> int:
    pairs = enumerate(zip(ours, theirs, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(ours), len(theirs)))


def differences(old: str, new: str) -> list[Passage]:
    """Without what was added they make up `old`, and without what was removed, `new`."""
    found = _differences(_Comparer(), old, new, [_LINES, _WORDS])
    return [passage for passage in found if passage["text"]]


def _differences(
    comparer: _Comparer, old: str, new: str, units: Sequence[re.Pattern[str]]
) -> Iterator[Passage]:
    if not (units and old and new):
        yield {"change": "removed", "text": old}
        yield {"change": "added", "text": new}
        return
    pieces, done = units[0].findall(old), 0
    for edit in comparer.edits(pieces, units[0].findall(new)):
        yield {"change": "same", "text": "".join(pieces[done : edit.start])}
        removed = "".join(pieces[edit.start : edit.end])
        yield from _differences(comparer, removed, "".join(edit.new), units[1:])
        done = edit.end
    yield {"change": "same", "text": "".join(pieces[done:])}


def merged(base: str, ours: str, theirs: str) -> str | None:
    """Both edits of `base`, or None if they change the same line."""
    lines, *edited = (f"{text}\n".splitlines(keepends=True) for text in (base, ours, theirs))
    mine, others = (_Comparer().edits(lines, each) for each in edited)
    edits = sorted([*others, *mine], key=lambda edit: edit[:2])
    result: list[str] = []
    last = _Edit(0, 0, [])
    for edit in edits:
        if edit == last:
            continue
        if edit.start < last.end:
            return None
        result += [*lines[last.end : edit.start], *edit.new]
        last = edit
    return "".join([*result, *lines[last.end :]]).strip()
