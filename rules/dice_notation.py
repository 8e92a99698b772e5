"""Dice as people type them, for any game: `2d6+3`, `d20 adv`, `4d6kh3`, `d6! damage`."""

import re
from dataclasses import dataclass, replace

from rules.dice import Dice
from rules.steps import Illegal

LONGEST = 200
MOST_TERMS = 10
MOST_DICE = 100
MOST_SIDES = 1_000
MOST_ADDED = 100_000
# In one roll. After that, dice stop exploding.
MOST_EXPLOSIONS = 100

_ENDS = r"(?![^\W\d])"
_EDGE = r"(?:with\s+)?(?P<edge>adv(?:antage)?|dis(?:adv(?:antage)?)?)" + _ENDS
_TERM = re.compile(
    r"\s*(?P<sign>[+-])?\s*(?:"
    r"(?P<count>[0-9]*)d(?P<sides>[0-9]+|%)(?P<bang>!)?"
    r"(?:(?P<keep>k[hl]?|d[hl])(?P<kept>[0-9]*)(?P<late_bang>!)?)?"
    r"|(?P<number>[0-9]+))",
    re.IGNORECASE,
)
_EDGE_NEXT = re.compile(rf"\s*{_EDGE}", re.IGNORECASE)
_EDGE_LAST = re.compile(rf"\s{_EDGE}$", re.IGNORECASE)
_DICE_FIRST = re.compile(
    rf"(?:{_EDGE}\s*)?(?:[+-]?[0-9]+\s*[+-]\s*)*[0-9]*d[0-9%]"
    r"|(?:adv|dis)(?:adv)?(?:antage)?\s*[+-]\s*(?:[0-9]|d[0-9])",
    re.IGNORECASE,
)
_NO_LABEL = re.compile(r"\S|\s+(?:[-+*/×!<>=]|x\s*[0-9]|(?:[0-9]*d[0-9%]|k[hl]?[0-9])\S*(?:\s|$))")
_HOW = "Type dice such as 2d6+3, d20 adv, 4d6kh3 or d6!."


@dataclass(frozen=True)
class Pool:
    """Some dice of one size."""

    count: int
    sides: int
    subtracted: bool = False
    explodes: bool = False
    # How many of them count, if not all do.
    keep: int | None = None
    lowest: bool = False

    def __str__(self) -> str:
        kept = f"k{'l' if self.lowest else 'h'}{self.keep}" if self.keep else ""
        return f"{self.count if self.count > 1 else ''}d{self.sides}{'!' * self.explodes}{kept}"


@dataclass(frozen=True)
class Formula:
    terms: tuple[Pool | int, ...]
    label: str = ""

    def __str__(self) -> str:
        """Without its label. `parse` reads it back."""
        terms = (("-" if _subtracted(t) else "+") + str(t).removeprefix("-") for t in self.terms)
        return "".join(terms).removeprefix("+")


@dataclass(frozen=True)
class Rolled:
    total: int
    # Such as "[6+2, 5, (1)] + 3". A die in round brackets was dropped.
    working: str


def looks_like_dice(text: str) -> bool:
    """True also for dice that `parse` refuses. "Dis" alone may be the start of a name."""
    return bool(_DICE_FIRST.match(_plain(text)))


def parse(text: str) -> Formula:
    if len(text) > LONGEST:
        raise _illegal(f"A roll has at most {LONGEST} characters.")
    text, place, edges = _plain(text), 0, []
    terms: list[Pool | int] = []
    while True:
        if found := _EDGE_NEXT.match(text, place):
            edges.append(found["edge"].lower())
        elif (found := _TERM.match(text, place)) and (found["sign"] or not terms):
            if edges and not terms and (found["sign"] or found["number"]):
                terms.append(Pool(1, 20))
            terms.append(_term(found))
        else:
            break
        place = found.end()
    if edges and not terms:
        terms.append(Pool(1, 20))
    label = text[place:]
    pools = [term for term in terms if isinstance(term, Pool)]
    if not pools:
        raise _illegal(_HOW)
    if _NO_LABEL.match(label):
        raise _illegal(f"“{label.strip()}” is not understood. {_HOW}")
    if not edges and pools[0].count == 1 and (found := _EDGE_LAST.search(label)):
        edges, label = [found["edge"].lower()], label[: found.start()]
    if edges:
        terms[terms.index(pools[0])] = _with_edge(pools[0], edges)
    if len(terms) > MOST_TERMS:
        raise _illegal(f"A roll adds up at most {MOST_TERMS} terms.")
    if sum(term.count for term in terms if isinstance(term, Pool)) > MOST_DICE:
        raise _illegal(f"Roll at most {MOST_DICE} dice at once.")
    return Formula(tuple(terms), label.strip())


def _plain(text: str) -> str:
    return " ".join(text.replace("−", "-").replace("–", "-").split())


def _term(found: re.Match[str]) -> Pool | int:
    subtracted = found["sign"] == "-"
    if found["number"]:
        if (number := int(found["number"])) > MOST_ADDED:
            raise _illegal(f"Add or take away at most {MOST_ADDED:,}.")
        return -number if subtracted else number
    count, sides = int(found["count"] or 1), 100 if found["sides"] == "%" else int(found["sides"])
    if count < 1:
        raise _illegal("Roll at least one die.")
    if not 2 <= sides <= MOST_SIDES:
        raise _illegal(f"A die has 2 to {MOST_SIDES:,} sides.")
    pool = Pool(count, sides, subtracted, bool(found["bang"] or found["late_bang"]))
    if not (how := (found["keep"] or "").lower()):
        return pool
    named = int(found["kept"] or 1)
    keep = named if how.startswith("k") else count - named
    if not 1 <= keep <= count:
        raise _illegal(f"Keep at least one die, and no more than the {count} that you roll.")
    return replace(pool, keep=keep, lowest=how in ("kl", "dh"))


def _with_edge(pool: Pool, edges: list[str]) -> Pool:
    if len(edges) > 1:
        raise _illegal("Say advantage or disadvantage only once.")
    if pool.count > 1 or pool.keep:
        raise _illegal("Advantage is for a single die. For more, keep the highest: 3d6kh2.")
    return replace(pool, count=2, keep=1, lowest=edges[0].startswith("dis"))


def _illegal(message: str) -> Illegal:
    return Illegal(message, "dice")


def _subtracted(term: Pool | int) -> bool:
    return term.subtracted if isinstance(term, Pool) else term < 0


def roll(formula: Formula, dice: Dice) -> Rolled:
    """An exploding die is one die, however often it explodes, when the highest are kept."""
    total, working, explosions = 0, "", 0
    for term in formula.terms:
        if isinstance(term, int):
            value, shown = abs(term), str(abs(term))
        else:
            thrown = []
            for _ in range(term.count):
                faces = [dice.roll(term.sides)]
                while term.explodes and faces[-1] == term.sides and explosions < MOST_EXPLOSIONS:
                    faces.append(dice.roll(term.sides))
                    explosions += 1
                thrown.append(faces)
            value, shown = _counted(term, thrown)
        total += -value if _subtracted(term) else value
        working += f" {'−' if _subtracted(term) else '+'} {shown}"
    return Rolled(total, working.removeprefix(" +").strip())


def _counted(pool: Pool, thrown: list[list[int]]) -> tuple[int, str]:
    best = sorted(range(pool.count), key=lambda die: sum(thrown[die]), reverse=not pool.lowest)
    kept = best[: pool.keep]
    written = ("+".join(map(str, faces)) for faces in thrown)
    shown = ", ".join(text if die in kept else f"({text})" for die, text in enumerate(written))
    return sum(sum(thrown[die]) for die in kept), f"[{shown}]"
