"""A snapshot is a game row as plain JSON values. The journal stores them for undo."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from functools import cache
from typing import Any

from django.db.models import Field

from campaign.core.rows.keys import key_of
from campaign.core.rows.models import GameRow

Snapshot = dict[str, Any]


@cache
def snapshot_fields(model: type[GameRow]) -> list[Field[Any, Any]]:
    # `version` is left out: it must rise on undo too, so that an edit begun earlier is stale.
    return [f for f in model._meta.fields if f.name not in ("id", "campaign", "version")]


def snapshot_of(row: GameRow) -> Snapshot:
    return {f.name: _plain(f, getattr(row, f.attname)) for f in snapshot_fields(type(row))}


def row_from[Row: GameRow](
    model: type[Row], row_id: str, campaign_id: str, snapshot: Snapshot
) -> Row:
    """Rebuild a row. A field that is newer than the snapshot takes its default."""
    row = model(id=row_id, campaign_id=campaign_id)
    for field in snapshot_fields(model):
        if field.name in snapshot:
            value = snapshot[field.name]
            value = value and campaign_id + value if field.is_relation else field.to_python(value)
            setattr(row, field.attname, value)
    return row


def by_model[Row: GameRow](rows: Iterable[Row]) -> dict[type[Row], list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[type(row)].append(row)
    return groups


def _plain(field: Field[Any, Any], value: Any) -> Any:
    if field.is_relation:
        return value and key_of(value)
    return str(value) if isinstance(value, date | Decimal) else value
