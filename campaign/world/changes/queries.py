from collections import defaultdict
from collections.abc import Iterable
from typing import TypedDict

from django.apps import apps

from campaign.core.campaigns.lookups import by_id
from campaign.core.campaigns.models import Campaign
from campaign.core.journal.models import Entry, Touch, Use
from campaign.core.lists.listing import listing_of
from campaign.core.refusals import Stale
from campaign.core.rows.keys import key_of
from campaign.core.rows.models import GameRow
from campaign.core.rows.snapshots import row_from, snapshot_fields
from campaign.core.subject_index.rows import subject_models
from campaign.core.subjects.models import is_part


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
    touches = Touch.objects.filter(entry__in=entries, use=Use.WROTE).order_by("id")
    rows = {touch: _row_of(campaign, touch) for touch in touches}
    # Callers see a subject's texts and tags as its fields, so the subject counts as written too.
    parts = {touch: row.subject_id for touch, row in rows.items() if is_part(row)}
    owners = {
        pk: owner
        for model in (subject_models() if parts else [])
        for pk, owner in by_id(model, set(parts.values())).items()
    }
    written: dict[str, dict[str, WrittenRow]] = defaultdict(dict)
    for touch, row in rows.items():
        written[touch.entry_id][row.id] = _described(row, removed=touch.after is None)
        if owner := owners.get(parts.get(touch, "")):
            written[touch.entry_id].setdefault(owner.id, _described(owner, removed=False))
    return defaultdict(list, {entry: list(found.values()) for entry, found in written.items()})


def _row_of(campaign: Campaign, touch: Touch) -> GameRow:
    model: type[GameRow] = apps.get_model(touch.model)
    return row_from(model, touch.row, campaign.id, touch.after or touch.before or {})


def _described(row: GameRow, *, removed: bool) -> WrittenRow:
    listing = listing_of(row)
    references = (field.name for field in snapshot_fields(type(row)) if field.is_relation)
    return WrittenRow(
        type=row._meta.label_lower,
        id=row.key,
        listed_in=listing.slug if listing else None,
        refers={name: key_of(pk) for name in references if (pk := row.serializable_value(name))},
        removed=removed,
    )
