"""What counts as a word, and as one typo. PostgreSQL's own parser folds too little."""

import re
import unicodedata

from campaign.core.rows import names

LONGEST = 40
# Chinese and Japanese have no spaces, so each of their characters counts as a word.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003134f"
_WORD = re.compile(f"[{UNSPACED}]|[^ {UNSPACED}]+")
_MARKUP = [
    (re.compile(r"!?\[([^\[\]]*)\]\([^()\s]*\)"), r"\1"),  # a picture or a web link
    (re.compile(r"^#{1,6} (.*\w)$", re.MULTILINE), r"\1:"),  # or it would run into its paragraph
    (re.compile(r"^[ \t>#]*(?:[-*+] (?:\[[ xX]\])?|\[![\w-]+\][+-]?)?", re.MULTILINE), ""),
    (re.compile(r"[*`]+|~~|\b_{1,3}|_{1,3}\b"), ""),
    (re.compile(r"\||:?-{3,}:?"), " "),
]


def without_markup(markdown: str) -> str:
    for pattern, replacement in _MARKUP:
        markdown = pattern.sub(replacement, markdown)
    return unicodedata.normalize("NFC", " ".join(markdown.split()))


def words_typed(query: str) -> list[str]:
    return list(dict.fromkeys(word[:LONGEST] for word in _WORD.findall(names.plain(query))))


def words_of(text: str) -> list[str]:
    """In order. "d'Arcy" gives "darcy" and "arcy", so that either finds it."""
    found: list[str] = []
    for word in _WORD.findall(names.letters(text)):
        if "'" in word:
            parts = [part for part in word.split("'") if part]
            found += filter(None, ["".join(parts), *(p for p in parts if 1 < len(p) < len(word))])
        else:
            found.append(word)
    return [word[:LONGEST] for word in found]


def run_together(text: str) -> str:
    """For when the typo is a missing or extra space."""
    return names.plain(text).replace(" ", "")


def spellings(word: str) -> set[str]:
    """The word, and it less each letter. Two words that are one typo apart share one of these."""
    if not 3 <= len(word) <= LONGEST or word.isdigit():
        return set()
    return {word, *(word[:at] + word[at + 1 :] for at in range(len(word)))}


def within_one_typo(a: str, b: str) -> bool:
    """A letter is wrong, missing, extra or swapped. Another number is another name."""
    if min(len(a), len(b)) < 3 or [*filter(str.isdigit, a)] != [*filter(str.isdigit, b)]:
        return False
    same = next((at for at, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), None)
    if same is None:
        return abs(len(a) - len(b)) <= 1
    a, b = a[same:], b[same:]
    swapped = a[:2] == b[1::-1] and a[2:] == b[2:]
    return a[1:] == b[1:] or a[1:] == b or a == b[1:] or swapped
