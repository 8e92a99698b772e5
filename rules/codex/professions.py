"""Professions: the book's categories, Expertise, and what a specialist can be to a character."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum

from rules.labels import Labelled
from rules.steps import Illegal

CHARACTER_CATEGORIES = ("crafting", "building", "automation", "exploration")
NPC_CATEGORIES = (
    "commerce",
    "construction",
    "adventurer",
    "justice",
    "technology",
    "mysticism",
    "transit",
    "interactive",
    "restoration",
    "terraforming",
    "production",
    "administration",
    "husbandry",
)
MOST_DISPOSITIONS = 3
MOST_EXPERTISE = 1_000_000


def check_entry(*, for_characters: bool, talent_tree: str, dispositions: int) -> None:
    if for_characters and not talent_tree.strip():
        raise Illegal("Each Character Profession pairs with a Talent Tree.", "talent_tree")
    if talent_tree.strip() and not for_characters:
        raise Illegal("Only a Character Profession has a Talent Tree.", "talent_tree")
    if dispositions > MOST_DISPOSITIONS:
        limit = f"A profession works with at most {MOST_DISPOSITIONS} NPC Dispositions."
        raise Illegal(limit, "dispositions")


@dataclass(frozen=True, slots=True)
class Expertise:
    profession: int = 0
    talent: int = 0

    def __str__(self) -> str:
        return f"Profession Expertise {self.profession:,}, Talent Expertise {self.talent:,}"

    def unlocks(self, needed: Expertise) -> bool:
        """A Skill needs both."""
        return self.profession >= needed.profession and self.talent >= needed.talent


def advance(now: Expertise, *, profession: int, talent: int) -> Expertise:
    """A gain below 0 takes some back."""
    if not (profession or talent):
        raise Illegal("Add Profession Expertise, Talent Expertise or both.", "expertise")
    after = Expertise(now.profession + profession, now.talent + talent)
    for field, value in (("expertise", after.profession), ("talent", after.talent)):
        if not 0 <= value <= MOST_EXPERTISE:
            raise Illegal(f"Expertise must stay between 0 and {MOST_EXPERTISE:,}.", field)
    return after


class Role(Labelled):
    """What an Individual is to a character, in one profession."""

    TRAINER = "trainer"
    MASTER = "master"
    COLLABORATOR = "collaborator"
    ALLY = "ally"
    COMPETITOR = "competitor"


class Connection(StrEnum):
    """Why an Individual matters to somebody who pursues a profession."""

    TEACHES = "teaches"
    OVERLAPS = "overlaps"
    DISPOSITION = "disposition"


_ROLES = {
    Connection.TEACHES: (Role.TRAINER,),
    Connection.OVERLAPS: (Role.MASTER, Role.COLLABORATOR, Role.COMPETITOR),
    Connection.DISPOSITION: (Role.ALLY, Role.COMPETITOR),
}
_ASKS = {
    Connection.TEACHES: "teaches the profession",
    Connection.OVERLAPS: "practises the same profession",
    Connection.DISPOSITION: "practises one of its Dispositions",
}


def roles(connections: Iterable[Connection]) -> list[Role]:
    offered = {role for connection in connections for role in _ROLES[connection]}
    return [role for role in Role if role in offered]


def check_role(role: Role, connections: Collection[Connection], *, who: str) -> None:
    if role not in roles(connections):
        ways = [_ASKS[way] for way in Connection if role in _ROLES[way]]
        needed = " or ".join(ways)
        raise Illegal(f"That role is for somebody who {needed}, and {who} does not.", "role")
