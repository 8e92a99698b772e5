from collections import defaultdict
from collections.abc import Iterable
from typing import TypedDict

from django.apps import apps

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.models import Entry, Touch, Use
from campaign.core.lists.listing import listing_of
from campaign.core.refusals import Stale
from campaign.core.rows.keys import key_of
from campaign.core.rows.models import GameRow
from campaign.core.rows.snapshots import row_from, snapshot_fields


class WrittenRow(TypedDict):
    """`listed_in` names the list that shows the row, if any. `refers` has its foreign keys."""

    type: str
    id: str
    listed_in: str | None
    refers: dict[str, str]
    removed: bool


class Change(TypedDict):
    entry: str
    kind: str
    summary: str
    rows: list[WrittenRow]


class Changes(TypedDict):
    changes: list[Change]
    since: int
    more: bool


def changes(campaign: Campaign, since: int | None, limit: int) -> Changes:
    """The entries after `since`, up to the serial that `campaign` was read with."""
    if since is not None and since > campaign.serial:
        raise Stale("The campaign was restored to an earlier point. Fetch it all again.", "since")
    if since is None or since == campaign.serial:
        return Changes(changes=[], since=campaign.serial, more=False)
    later = Entry.objects.filter(campaign=campaign, serial__gt=since, serial__lte=campaign.serial)
    found = list(later.order_by("serial").only("serial", "kind", "summary")[: limit + 1])
    entries, more = found[:limit], len(found) > limit
    written = _written(campaign, entries)
    return Changes(
        changes=[
            Change(entry=entry.key, kind=entry.kind, summary=entry.summary, rows=written[entry.id])
            for entry in entries
        ],
        since=entries[-1].serial if more else campaign.serial,
        more=more,
    )


def _written(campaign: Campaign, entries: Iterable[Entry]) -> dict[str, list[WrittenRow]]:
    written = defaultdict(list)
    for touch in Touch.objects.filter(entry__in=entries, use=Use.WROTE).order_by("id"):
        model: type[GameRow] = apps.get_model(touch.model)
        snapshot = touch.after or touch.before or {}
        listing = listing_of(row_from(model, touch.row, campaign.id, snapshot))
        references = (field.name for field in snapshot_fields(model) if field.is_relation)
        row = WrittenRow(
            type=touch.model,
            id=key_of(touch.row),
            listed_in=listing.slug if listing else None,
            refers={name: snapshot[name] for name in references if snapshot.get(name)},
            removed=touch.after is None,
        )
        written[touch.entry_id].append(row)
    return written
