"""Parses one cell's text. Each function raises `Invalid` if it cannot."""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction

from django.utils.text import Truncator

from campaign.core.refusals import Invalid
from campaign.core.rows import names
from rules.standing.tiers import Level, Tier
from standing.spreadsheets.vocabulary import by_word, word

_INVISIBLE = "\u200b\u200e\u200f\u2060\ufeff\x1a"
_NOTHING = {"-", "--", "–", "—", "?", "none", "n/a", "#n/a", "null", "nobody", "(none)"}
_MINUS = "-−–—\u2010\u2011\u2012"
# Points are whole, so a mark before exactly three digits can only group thousands.
_NUMBER = re.compile(
    rf"(?P<sign>[+{re.escape(_MINUS)}]?)\s*"
    r"(?P<digits>[1-9]\d{0,2}(?P<mark>[,.'’_\s])\d{3}(?:(?P=mark)\d{3}){0,5}|\d{1,18})"
    r"(?:[.,]00?)?\s*(?:pts?\.?|points?|cp)?",
    re.IGNORECASE,
)
_EXPONENT = re.compile(r"[-+]?[0-9]([.,][0-9]{1,17})?[eE]\+?[01]?[0-9]")
# A spreadsheet's accounting formats write a loss as (325) or 325-.
_LOSS = re.compile(rf"\((\d[^()]*)\)|(\d.*\d|\d) ?[{re.escape(_MINUS)}]")
_FLAGS = by_word({True: "yes,y,true,1,x,dead,deceased,secret", False: "no,n,false,0,alive,open"})
_TIERS = {tier.value: tier for tier in Tier}
_LEVELS = {word(level): level for level in Level}
_STANDING = re.compile(r"([^\W\d_]*)[\s:,(]*(?:[-–—]\s)?(.*?)\)?(?:\s*/.*)?", re.DOTALL)
_PRICED = re.compile(r"(.+?)\s*(?:[:=]|\s[-–—]\s|[(\[])\s*([^:=(\[]+?)[)\]]?|(.+?)\s+(\S+)")
# The most pieces that the separators inside one name can break it into.
_LONGEST_RUN = 5


def trimmed(text: str) -> str:
    return text.strip().strip(_INVISIBLE).strip().replace("\r\n", "\n").replace("\r", "\n")


def key(name: str) -> str:
    return names.fold(trimmed(name))


def quoted(text: str) -> str:
    return f"“{Truncator(names.tidy(text[:200])).chars(60)}”"


def is_nothing(text: str) -> bool:
    return text.lower() in _NOTHING


def number(text: str) -> int:
    if _EXPONENT.fullmatch(text) and (exact := Fraction(text.replace(",", "."))).denominator == 1:
        return int(exact)
    loss = _LOSS.fullmatch(text)
    if not (found := _NUMBER.fullmatch(f"-{loss[1] or loss[2]}" if loss else text)):
        raise Invalid(f"{quoted(text)} is not a whole number, such as 650 or 1,625.")
    size = int(re.sub(r"\D", "", found["digits"]))
    return -size if found["sign"] not in ("", "+") else size


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def points(text: str) -> int:
    """A number, or a level of the chart."""
    return _LEVELS[word(text)].points if word(text) in _LEVELS else number(text)


def flag(text: str) -> bool:
    if text in ("✓", "✔", "☑", "☐"):
        return text != "☐"
    if word(text) not in _FLAGS:
        raise Invalid(f"{quoted(text)} is neither yes nor no.")
    return _FLAGS[word(text)]


def choice[T](text: str, labels: Mapping[T, str]) -> T:
    """One of these, by its value or by its label."""
    for spelling in (labels.__getitem__, str):
        for value in labels:
            if word(spelling(value)) == word(text):
                return value
    raise Invalid(f"{quoted(text)} is not one of these: {', '.join(labels.values())}.")


def names_a_tier(text: str) -> bool:
    found = re.match(r"[^\W\d_]+", text)
    return bool(found and found[0].lower() in _TIERS)


def standing(text: str) -> tuple[Tier | None, int | None]:
    """A tier, a score, or both: "Liked 1,625"."""
    found = _STANDING.fullmatch(text[:100])
    assert found
    if found[1] and found[1].lower() not in _TIERS:
        raise Invalid(f"{quoted(text)} is not a tier, such as Liked or Liked 1,625.")
    rest = found[2].strip() if found[1] else text
    return _TIERS.get(found[1].lower()), number(rest) if rest and not is_nothing(rest) else None


def name_list(text: str, known: Callable[[str], bool]) -> list[str]:
    """Split at line breaks, and at `;`, `|` and commas that are no part of a known name."""
    found = []
    for line in text.split("\n"):
        # Pieces and the marks between them, in turn.
        parts = [line] if known(line) else re.split(r"([;|,])", line)
        while parts:
            runs = range(min(len(parts), 2 * _LONGEST_RUN - 1), 1, -2)
            length = next((n for n in runs if known("".join(parts[:n]))), 1)
            found.append(trimmed("".join(parts[:length])))
            del parts[: length + 1]
    return [name for name in found if name and (not is_nothing(name) or known(name))]


def priced_list(text: str) -> list[tuple[str, int | None]]:
    """Gifts or quests with their awards: "River pearls: 650; Tea (325)"."""
    items = map(trimmed, re.split(r"[;|\n]|(?<=[\d)]),\s", text))
    return [_priced(item) for item in items if item]


def _priced(item: str) -> tuple[str, int | None]:
    found = _PRICED.fullmatch(item) if len(item) < 200 else None
    if found:
        name, worth = found[1] or found[3], found[2] or found[4]
        if is_number(worth) or word(worth) in _LEVELS:
            return name, points(worth)
    return item, None
