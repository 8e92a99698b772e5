from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from campaign.core.journal.unit_of_work import UnitOfWork
from rules.worgav.fumbles import TRIPLE, Chain
from worgav.rolls.log import fumbles_in_a_row
from worgav.rolls.models import Roll
from worgav.rolls.queries import latest_rolls
from worgav.rolls.tables import FUMBLES
from worgav.tables.lost import Filled


class Logbook:
    """The Master's Logs of a fight's Champions, in one query however many of them roll."""

    def __init__(self, work: UnitOfWork, characters: Sequence[str]) -> None:
        self.work = work
        # What is to be saved.
        self.rows: list[Roll] = []
        self._latest: dict[str, list[Roll]] = defaultdict(list)
        for roll in latest_rolls(characters, TRIPLE - 1):
            self._latest[roll.character_id].append(roll)

    @cached_property
    def fumbles(self) -> Filled:
        return FUMBLES[Chain.STANDARD].read(self.work)

    def streak(self, character: str) -> int:
        return fumbles_in_a_row(self.work.read(self._latest[character]))

    def enter(self, roll: Roll) -> None:
        log = self._latest[roll.character_id]
        roll.place = (log[0].place or 0) + 1 if log else 1
        if log and log[0].may_reroll:
            log[0].may_reroll = False
            self.rows.append(log[0])
        log.insert(0, roll)
        self.rows.append(roll)
