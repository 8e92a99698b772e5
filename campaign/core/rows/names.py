"""Names as people type them: in any case, with stray spaces, with or without accents."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection

# In a `searchable` name whose numbers had to be marked, this comes before the unmarked copy.
PLAIN_FOLLOWS = "\t"

_ACCENTS = re.compile("[\u0300-\u036f\ufe00-\ufe0f]")
_NUMBER = re.compile("0*([0-9]+)")
_APOSTROPHES = "'`\u00b4\u02b9\u02bb\u02bc\u2018\u2019\u201b\u2032\uff07"
# Unicode counts these as letters of their own, so it has no accent to take off them.
_SPELLINGS = str.maketrans(
    {"ø": "o", "ł": "l", "æ": "ae", "œ": "oe", "đ": "d", "ð": "d", "þ": "th", "ħ": "h"}
    | {"ŧ": "t", "ŋ": "n", "\N{LATIN SMALL LETTER DOTLESS I}": "i"}
)


class _Letters(dict[int, str]):
    """A table for `str.translate`, filled in as each character is first met."""

    def __missing__(self, code: int) -> str:
        self[code] = self._fold(chr(code))
        return self[code]

    @staticmethod
    def _fold(character: str) -> str:
        if character in _APOSTROPHES:
            return "'"
        if character in "\u00ad\u200c\u200d\u2060":  # invisible, and within a word
            return ""
        small = unicodedata.normalize("NFKC", character).casefold()
        bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", small)).translate(_SPELLINGS)
        joined = unicodedata.normalize("NFC", bare)
        return "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in joined)


_LETTERS = _Letters()


def tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


def fold(name: str) -> str:
    """The form in which names are compared: two that are equal here are the same name."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold()


def letters(text: str) -> str:
    """What is compared in a search: small unaccented letters, digits, spaces and apostrophes."""
    return unicodedata.normalize("NFC", text).translate(_LETTERS)


def plain(text: str) -> str:
    """As somebody would type it in a hurry: "O'Brien-Løkke" is "obrien lokke"."""
    return " ".join(letters(text).replace("'", "").split())


def searchable(name: str) -> str:
    """What a name is sorted by, so that Guard 2 comes before Guard 10. It holds `plain` too.

    Accents and punctuation tell two names apart, but nobody should have to type them to find one.
    """
    # It is indexed, so it has a size limit, and a few characters unfold hugely.
    words = (plain(name) or fold(name))[:300]
    # A colon sorts after the digits, so one for each extra digit puts longer numbers later.
    ordered = _NUMBER.sub(lambda number: ":" * (len(number[1]) - 1) + number[1], words)
    return words if ordered == words else f"{ordered[:300]}{PLAIN_FOLLOWS}{words}"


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
