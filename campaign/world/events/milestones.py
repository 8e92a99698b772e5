"""Keeps the timeline's index. It is worked out from what each entry wrote, so it can be rebuilt."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import batched
from typing import Any

from django.db.models import Q, QuerySet

from campaign.core.campaigns.lookups import by_id
from campaign.core.campaigns.models import Campaign, Game
from campaign.core.hooks import Registry
from campaign.core.journal.models import REDO, UNDO, Entry, Touch, Use
from campaign.core.journal.unit_of_work import UnitOfWork, Write
from campaign.core.rows.models import GameRow
from campaign.core.rows.snapshots import row_from
from campaign.core.rows.storing import store
from campaign.world.events.models import Milestone
from campaign.world.wiki.readers import Reader


@dataclass(frozen=True)
class Wording:
    """A line of the timeline, for one reader."""

    title: str
    url: str = ""
    text: str = ""
    # The names of the characters to whom it happened.
    characters: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True, eq=False)
class Chronicle:
    """One kind of `Milestone`. A feature adds it from `services`, so that every process has it.

    A `Reader` is a player, and None is the GM.
    """

    kind: str
    singular: str
    plural: str
    game: Game | None = None
    # The models that `find` looks at.
    models: tuple[type[GameRow], ...]
    # Given one entry's writes to those, its milestones, each by the key of a row that it wrote.
    find: Callable[[Sequence[Write]], Mapping[str, Milestone]]
    # For a rebuild: a filter that matches a `Touch` of every entry in which there may be one.
    sign: Q
    # A filter for the milestones that this reader may see now.
    visible: Callable[[Campaign, Reader | None], Q]
    # Words for some of those, in order, in a fixed number of queries.
    words: Callable[[Campaign, Reader | None, Sequence[Milestone]], Iterable[Wording]]


CHRONICLES = Registry[Chronicle]()


def record(work: UnitOfWork) -> None:
    if not work.preview and work.entry.kind not in (UNDO, REDO):
        writes = list(work.changes.values())
        store(Milestone, [row for each in CHRONICLES for row in _found(each, work.entry, writes)])


def rebuild(campaign: Campaign) -> None:
    """Undone entries are included, since they can be redone."""
    Milestone.objects.filter(campaign=campaign).delete()
    written = Touch.objects.filter(entry__campaign=campaign, use=Use.WROTE)
    written = written.exclude(entry__kind__in=[UNDO, REDO])
    for chronicle in CHRONICLES:
        ids = set(written.filter(chronicle.sign).values_list("entry", flat=True))
        for some in batched(ids, 1_000, strict=False):
            entries, writes = by_id(Entry, some), _writes(campaign, chronicle, some)
            found = (_found(chronicle, entries[pk], writes[pk]) for pk in some)
            store(Milestone, [row for rows in found for row in rows])


def _writes(
    campaign: Campaign, chronicle: Chronicle, entries: Sequence[str]
) -> dict[str, list[Write]]:
    models = {model._meta.label_lower: model for model in chronicle.models}
    touches: QuerySet[Any] = Touch.objects.filter(entry__in=entries, model__in=models)
    writes = defaultdict(list)
    for touch in touches:
        old, new = (
            None
            if snapshot is None
            else row_from(models[touch.model], touch.row, campaign.id, snapshot)
            for snapshot in (touch.before, touch.after)
        )
        writes[touch.entry_id].append((old, new))
    return writes


def _found(chronicle: Chronicle, entry: Entry, writes: Sequence[Write]) -> Iterator[Milestone]:
    own = [(old, new) for old, new in writes if isinstance(new or old, chronicle.models)]
    for key, row in chronicle.find(own).items() if own else ():
        row.id, row.campaign_id, row.entry_id = entry.id + key, entry.campaign_id, entry.id
        row.kind, row.serial, row.date = chronicle.kind, entry.serial, row.date or entry.date
        row.day = entry.day if row.date == entry.date else _day_called(row.date, entry)
        yield row


def _day_called(date: str, entry: Entry) -> int:
    """A merge hands on what was learned on an earlier day."""
    earlier = Entry.objects.filter(campaign=entry.campaign_id, serial__lt=entry.serial, date=date)
    day = earlier.order_by("-serial").values_list("day", flat=True).first()
    return entry.day if day is None else day
