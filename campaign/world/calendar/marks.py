"""Lets other features put things on the days of the month's grid."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from campaign.core.campaigns.models import Campaign
from campaign.core.hooks import Registry
from rules.calendar import GameDate


@dataclass(frozen=True)
class Mark:
    name: str
    url: str
    # The numbers of the days on which it falls, in order.
    days: Sequence[int]
    note: str = ""


# Each takes the first day that is shown and the last.
MARKS = Registry[Callable[[Campaign, GameDate, GameDate], Iterable[Mark]]]()
