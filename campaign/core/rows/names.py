"""Names as people type them: in any case, with stray spaces, with or without accents."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection

_ACCENTS = re.compile("[\u0300-\u036f]")


def tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


def fold(name: str) -> str:
    """The form in which names are compared: two that are equal here are the same name."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold()


def searchable(name: str) -> str:
    """The form for searching. It also drops accents, so that nobody has to type them."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", fold(name)))


def shortened(names: Collection[str], most: int) -> dict[str, str]:
    """Each name cut to `most` characters, keeping the words that tell it from the others."""
    cut = {name: _shortened(name, names, most) for name in names}
    uses = Counter(cut.values())
    return {name: short if uses[short] == 1 else name for name, short in cut.items()}


def _shortened(name: str, names: Collection[str], most: int) -> str:
    shared = max((_same_start(name, other) for other in names if other != name), default=0)
    if len(name) <= most or shared < most - 4:
        return _cut(name, most)
    start = _cut(name, most // 2)
    room = most - len(start)
    # Continue from the word where it first differs from the most similar name.
    word = name.rfind(" ", 0, min(shared + 1, len(name))) + 1
    return start + _cut(name[max(word, shared - room // 2) :], room)


def _same_start(name: str, other: str) -> int:
    """How many characters they begin with in common."""
    pairs = list(zip(name, other, strict=False))
    return next((place for place, (a, b) in enumerate(pairs) if a != b), len(pairs))


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"
