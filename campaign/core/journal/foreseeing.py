"""The end of a GM's preview: who would learn what."""

from copy import copy

from django.db import transaction

from campaign.core.characters.models import Character
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.players import learning
from campaign.core.rows.keys import key_of


class Foresight:
    """Made before the service runs. Until then nobody knows what it will write, so the past is
    read last, by rolling back to here.
    """

    def __init__(self, work: UnitOfWork) -> None:
        self.work, self.campaign = work, copy(work.campaign)
        self.savepoint = transaction.savepoint_create()

    def roll_back_and_compare(self) -> None:
        work, writes = self.work, self.work.changes.values()
        written = [*work.written, *work.projected]
        comparison = learning.Comparison.begin(self.campaign, work.campaign, written)
        lessons = [*learning.of_characters(writes), *work.lessons]
        assert self.savepoint
        transaction.savepoint_rollback(self.savepoint)

        joining = {
            new.id
            for old, new in writes
            if isinstance(new, Character) and (not isinstance(old, Character) or old.archived)
        }
        lessons += comparison.lessons(self.campaign, set(map(key_of, work.touches)), joining)
        work.entry.who_learns = learning.told(lessons, comparison.party, work.depends_on)
        if work.if_seen:
            gains = [(who, change) for who, change in lessons if not change.only_loses]
            if (seen := learning.told(gains, comparison.party, ""))["learners"]:
                work.if_seen(seen)
