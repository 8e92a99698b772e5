from collections.abc import Sequence
from weakref import WeakKeyDictionary

from campaign.core.journal.actions import BEFORE_COMMIT
from campaign.core.journal.models import REDO, UNDO
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.world.announcements import grounds
from campaign.world.announcements.announcing import FIND_NEWS, announce_all
from campaign.world.announcements.learning import news_of
from campaign.world.announcements.models import Announcement
from campaign.world.knowledge import services as knowledge
from campaign.world.knowledge.models import Fact, KnownSubject
from campaign.world.knowledge.refreshing import AFTER_LEARNING, Learned
from campaign.world.merging.services import merge_entries

# Importing it adds the hook that updates what characters know, which must run before ours.
__all__ = ["knowledge"]

_learned = WeakKeyDictionary[UnitOfWork, list[Learned[KnownSubject | Fact]]]()


@AFTER_LEARNING.add
def _keep(
    work: UnitOfWork, subjects: Sequence[Learned[KnownSubject]], facts: Sequence[Learned[Fact]]
) -> None:
    _learned[work] = [*subjects, *facts]


@BEFORE_COMMIT.add
def follow_the_party(work: UnitOfWork) -> None:
    learned, kind = _learned.pop(work, []), work.entry.kind
    # A merge only moves what they know, and a redo puts back just what its undo took.
    if kind in (merge_entries.kind, REDO):
        return
    grounds.remove_forgotten(work, learned)
    if kind == UNDO:
        back = [new for _, new in work.changes.values() if isinstance(new, Announcement)]
        grounds.remove_unfounded(work, back)
    else:
        announce_all(work, news_of(work, learned))
        FIND_NEWS(work)
