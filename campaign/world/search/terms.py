"""Words as the index holds them: PostgreSQL's `tsvector` and `tsquery`, written out here.

Each term begins with a few letters that stand for its audience. So a player's search never reads
the part of the index that holds hidden text, and takes no longer because of it.
"""

import base64
import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from campaign.core.rows import names
from campaign.world.search.words import run_together, spellings, words_of

# A word's first few places in a page are enough to rank it. PostgreSQL counts no further than this.
_PLACES, _LAST_PLACE = 6, 16_383
# A `tsvector` holds 1 MB. No term comes to more than 200 bytes.
_TERMS_IN_A_ROW = 5_000
# One letter would begin too many words to look up, except among names.
SHORTEST_PREFIX = 2


def _code(text: str, size: int) -> str:
    return base64.b32encode(hashlib.blake2b(text.encode()).digest()).decode()[:size]


def tag_label(tag: str) -> str:
    return f"#{_code(names.plain(tag) or names.fold(tag), 12)}"


def kind_label(kind: str) -> str:
    return f"!{kind}"


def placed(texts: Iterable[str]) -> list[tuple[str, str]]:
    """Each different word, with its places as a `tsvector` writes them."""
    places: dict[str, list[str]] = defaultdict(list)
    for place, word in enumerate((word for text in texts for word in words_of(text)), 1):
        if len(held := places[word]) < _PLACES:
            held.append(str(min(place, _LAST_PLACE)))
    return [(word, ",".join(held)) for word, held in places.items()]


class Terms:
    """Writes one audience's vectors and queries. No word or label holds a quote or a backslash."""

    def __init__(self, audience: str) -> None:
        self.scope = _code(audience, 4)

    def of_names(self, called: Sequence[str], labels: Sequence[str]) -> str:
        words = {word for name in called for word in words_of(name)}
        spelt = {f"~{s}" for word in {*words, *map(run_together, called)} for s in spellings(word)}
        return " ".join(map(self._term, {*words, *spelt, *labels}))

    def of_page(self, words: Sequence[tuple[str, str]], labels: Sequence[str]) -> Iterator[str]:
        """One vector or, for a page with a huge vocabulary, as many as it takes."""
        filters = " ".join(map(self._term, labels))
        # Most words are short, so far more of them fit than the longest would allow.
        size = sum(len(word.encode()) + len(places) + 12 for word, places in words)
        most = _TERMS_IN_A_ROW if size > 900_000 else len(words) + 1
        for start in range(0, len(words) or 1, most):
            some = (f"'{self.scope}{word}':{at}" for word, at in words[start : start + most])
            yield " ".join([filters, *some])

    def beginning(self, words: Iterable[str], shortest: int = SHORTEST_PREFIX) -> str:
        return all_of(self._term(word) + ":*" * (len(word) >= shortest) for word in words)

    def any_of(self, words: Iterable[str]) -> str:
        return " | ".join(map(self._term, words))

    def spelt_like(self, words: Sequence[str]) -> str:
        """More than is wanted: `within_one_typo` has the last word."""

        def near(word: str, *others: str) -> str:
            return " | ".join([*others, *(self._term(f"~{s}") for s in sorted(spellings(word)))])

        each = all_of(near(word, f"{self._term(word)}:*") for word in words)
        return near("".join(words), each)

    def _term(self, word: str) -> str:
        return f"'{self.scope}{word}'"


def all_of(queries: Iterable[str]) -> str:
    return " & ".join(f"({query})" for query in queries if query)
