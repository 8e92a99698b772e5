"""Turn order for any game: how hurt somebody looks, and reading a typed line of combatants."""

import re
from dataclasses import dataclass

from rules.labels import Labelled
from rules.steps import Illegal


class Looks(Labelled):
    UNHURT = "unhurt"
    HURT = "hurt"
    BADLY_HURT = "badly_hurt"
    BARELY_STANDING = "barely_standing"
    DOWN = "down"


def looks(hit_points: int | None, damage: int) -> Looks:
    """Without hit points, any damage is just Hurt."""
    if not damage:
        return Looks.UNHURT
    if hit_points is None or 2 * damage < hit_points:
        return Looks.HURT
    if damage >= hit_points:
        return Looks.DOWN
    return Looks.BADLY_HURT if 4 * damage < 3 * hit_points else Looks.BARELY_STANDING


@dataclass(frozen=True)
class Group:
    name: str
    count: int = 1
    hit_points: int | None = None
    bonus: int = 0


_NUMBER = "([0-9]{1,9})"
_HIT_POINTS = re.compile(rf"[ ,(]+(?:{_NUMBER} ?hp|hp:? ?{_NUMBER})\b\)?", re.IGNORECASE)
_BONUS = re.compile(r"[ ,]+([+-][0-9]{1,9})(?=$|[ ,])")
# An x must stand apart from the name, or "Rex 2" would be two of "Re".
_COUNT_AFTER = re.compile(rf"(?: ?[×*]| x) ?{_NUMBER}$", re.IGNORECASE)
_COUNT_BEFORE = re.compile(rf"^{_NUMBER}(?: ?[×*] ?| ?x | )", re.IGNORECASE)
_IRREGULAR = {"men": "man", "wolves": "wolf", "elves": "elf", "dwarves": "dwarf"}
_IRREGULAR |= {"thieves": "thief", "zombies": "zombie", "pixies": "pixie", "wives": "wife"}


def read_group(line: str) -> Group:
    """`goblin × 4`, `goblin x4` or `4 goblins`, perhaps with `7 hp` and a bonus such as `+2`."""
    text, hit_points = _take(_HIT_POINTS, " ".join(line.replace("−", "-").split()))
    text, bonus = _take(_BONUS, text)
    name, count = _take(_COUNT_AFTER, text.strip(" ,"))
    if count is None:
        name, count = _take(_COUNT_BEFORE, name)
        name = _singular(name) if count and count > 1 else name
    if count == 0 or hit_points == 0 or not name.strip(" ,"):
        raise Illegal(f"“{line[:60]}” adds nobody. Write it like “goblin × 4, 7 hp”.", "lines")
    return Group(name.strip(" ,"), count or 1, hit_points, bonus or 0)


def _take(pattern: re.Pattern[str], text: str) -> tuple[str, int | None]:
    """The text without the first match, and the number in that match."""
    found = pattern.search(text)
    if not found:
        return text, None
    return text[: found.start()] + text[found.end() :], int(next(filter(None, found.groups())))


def _singular(name: str) -> str:
    """Good enough for most English. The other ways of writing a count leave the name alone."""
    for plural, one in _IRREGULAR.items():
        if name.lower().endswith(plural) and not name.lower().endswith(("omen", "imen")):
            return name[: 1 - len(plural)] + one[1:]
    for ending, instead in (("ies$", "y"), ("(?<=ss|ch|sh|.x)es$", ""), ("(?<![su])s$", "")):
        if re.search(ending, name):
            return re.sub(ending, instead, name)
    return name
