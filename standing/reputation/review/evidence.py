"""How other features tell the review what happened during the act."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.hooks import Registry
from rules.reputation.ratings import TIPPING_POINT


@dataclass(frozen=True, kw_only=True)
class Evidence:
    """One thing that happened between a character and a target. They get a line on the sheet."""

    character_id: str
    # A cast member's id or, for any other target, such as the people of a place, a name.
    target_id: str | None = None
    name: str = ""
    text: str
    # The game date's label, and the serial of the row or entry, which puts evidence in order.
    date: str
    serial: int
    # 1 if it helped the target, -1 if it harmed them, 0 if it did neither.
    direction: int = 0
    # Whether this alone is grounds for a step.
    defining: bool = False
    # Whether the character's player may know of it, and of its target. If none of a new entry's
    # evidence is told, the entry starts hidden.
    told: bool = False

    @property
    def weight(self) -> int:
        return self.direction * (TIPPING_POINT if self.defining else 1)


@dataclass(frozen=True)
class EvidenceSource:
    """`find` gives what has happened since a serial, in a fixed number of queries.

    Add it from `services`, so that the worker has it.
    """

    find: Callable[[Campaign, int], Iterable[Evidence]]
    game: Game | None = None


EVIDENCE = Registry[EvidenceSource]()
