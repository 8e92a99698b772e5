"""A few lines of a page around what was searched for, with the matches marked."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from campaign.core.rows import names
from campaign.world.search.terms import SHORTEST_PREFIX
from campaign.world.search.words import UNSPACED

LENGTH, LEAD = 180, 50
_STRETCH = re.compile(r".{1,400}\S{0,60}")
_LETTER = f"[^ '{UNSPACED}]"

type Span = tuple[int, int]


@dataclass(frozen=True)
class Snippet:
    text: str = ""
    # The start and end of each match in it.
    marks: Sequence[Span] = ()
    # Such as "GM notes".
    where: str = ""

    @property
    def pieces(self) -> Iterator[tuple[str, bool]]:
        """All of the text, in turn, and whether each piece is marked."""
        done = 0
        for start, end in self.marks:
            yield self.text[done:start], False
            yield self.text[start:end], True
            done = end
        yield self.text[done:], False


class Marker:
    """Finds the words of a query in text as it was written, accents and all."""

    def __init__(self, words: Sequence[str], shortest: int = SHORTEST_PREFIX) -> None:
        self.words = words
        each = (f"({_pattern(word, shortest)})" for word in words)
        self.pattern = re.compile("|".join(each) or "(?!)")

    def whole(self, text: str) -> Snippet:
        return Snippet(text, self._spans(text))

    def best_of(self, passages: Sequence[Sequence[str]]) -> Snippet:
        """Around the first stretch with the most different words, or else the page's beginning."""
        if not passages:
            return Snippet()
        (where, text), stretch, most = passages[0], None, 0
        for place, passage, candidate in _stretches(passages) if self.words else ():
            folded = names.letters(candidate[0])
            bare = folded.replace("'", "")
            if sum(word in bare for word in self.words) > most:  # far quicker than the pattern
                count = len({match.lastindex for match in self.pattern.finditer(folded)})
                if count > most:
                    where, text, stretch, most = place, passage, candidate, count
                if most == len(self.words):
                    break
        first = stretch.start() + self._spans(stretch[0])[0][0] if stretch else 0
        cut = _around(text, first)
        return Snippet(cut, self._spans(cut), where)

    def _spans(self, text: str) -> list[Span]:
        folded = names.letters(text)
        if text.isascii():
            return [match.span() for match in self.pattern.finditer(folded)]
        # Folding changes lengths, so note which character each folded letter came from.
        source = [at for at, character in enumerate(text) for _ in names.letters(character)]
        source += [len(text) - 1] * (len(folded) - len(source))
        spans: list[Span] = []
        for match in self.pattern.finditer(folded):
            start, end = source[match.start()], source[match.end() - 1] + 1
            if not spans or start >= spans[-1][1]:
                spans.append((start, end))
        return spans


def _pattern(word: str, shortest: int) -> str:
    if re.match(f"[{UNSPACED}]", word):
        return word
    rest = f"{_LETTER}*" if len(word) >= shortest else f"(?!{_LETTER})"
    return f"(?<!{_LETTER})" + "'*".join(map(re.escape, word)) + rest


def _stretches(passages: Sequence[Sequence[str]]) -> Iterator[tuple[str, str, re.Match[str]]]:
    return ((where, text, part) for where, text in passages for part in _STRETCH.finditer(text))


def _around(text: str, first: int) -> str:
    """Whole words, where it has spaces to cut at."""
    start = 0 if first <= LEAD else text.find(" ", first - LEAD, first) + 1 or first
    end = start + LENGTH
    if end < len(text):
        end = max(text.rfind(" ", end - LEAD, end), 0) or end
    return "…" * (start > 0) + text[start:end] + "…" * (end < len(text))
