"""A domain: its Champions, its holdings, its size and its orders."""

from dataclasses import dataclass
from enum import StrEnum

from rules.labels import Labelled
from rules.steps import Illegal, Ruling, Step

MOST_CHAMPIONS = 7
PLATOON = 16
# 2^34 is more people than live on a planet.
HIGHEST_SCALE = 34


class HoldingKind(Labelled):
    PERSON = "person"
    PLACE = "place"
    THING = "thing"


class Condition(Labelled):
    """Best first. Only the GM can declare a holding lost or dead."""

    SOUND = "sound"
    DAMAGED = "damaged"
    DISABLED = "disabled"

    def said_of(self, kind: HoldingKind) -> str:
        of_people = dict(zip(Condition, ("Fit", "Wounded", "Down"), strict=True))
        return of_people[self] if kind is HoldingKind.PERSON else self.label


class Duty(Labelled):
    """A person's role in the domain. Only recruits count toward its platoon."""

    RECRUIT = "recruit"
    STRAGGLER = "straggler"
    STAFF = "staff"
    GARRISON = "garrison"


class Headquarters(StrEnum):
    FORWARD = "forward"
    FORT = "fort"
    GENERAL = "general"

    @property
    def label(self) -> str:
        names = ("Forward Operating Base", "Fort", "General Headquarters")
        return dict(zip(Headquarters, names, strict=True))[self]


class GeneralOrder(Labelled):
    """Standing orders for a domain's people. The book lists none: these are ours."""

    LIE_LOW = "lie_low"
    KEEP_WATCH = "keep_watch"
    FORTIFY = "fortify"
    MAKE_REPAIRS = "make_repairs"
    TEND_THE_WOUNDED = "tend_the_wounded"
    RECRUIT = "recruit"
    CLAIM_GROUND = "claim_ground"
    RAID = "raid"

    @property
    def expands(self) -> bool:
        return self in (GeneralOrder.RECRUIT, GeneralOrder.CLAIM_GROUND, GeneralOrder.RAID)


def check_champions(count: int) -> None:
    if count > MOST_CHAMPIONS:
        raise Illegal(f"A domain has at most {MOST_CHAMPIONS} Champions.", "champions")


def platoon(recruits: int, joining: int) -> Ruling[int]:
    """How many recruits there will be."""
    total = recruits + joining
    if total > PLATOON:
        room = f"room for {PLATOON - recruits} more" if recruits < PLATOON else "no room left"
        raise Illegal(f"A platoon is at most {PLATOON} recruits, and this one has {room}.", "count")
    return Ruling(total, (Step(f"The platoon has {total} of its {PLATOON} recruits."),))


def unit_scale(heads: int) -> int:
    """The n of the smallest unit, of S = 2^n, that holds this many."""
    return min(max(heads - 1, 0).bit_length(), HIGHEST_SCALE)


@dataclass(frozen=True)
class CompanyRules:
    """More real players make for better rolls, but the book gives no number."""

    hype_each: int = 1

    def hype(self, players: int) -> int:
        return max(players - 1, 0) * self.hype_each
