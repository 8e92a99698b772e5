"""The rows that refer to an entry, found from the models so that no feature can be forgotten."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.apps import apps
from django.db.models import Q, UniqueConstraint

from campaign.core.rows.models import GameRow
from campaign.core.subjects.models import Subject
from campaign.world.cast.models import CastMember


@dataclass(frozen=True)
class Handover:
    """One model's rows. The `moving` ones already name the kept entry, but are not yet saved."""

    model: type[GameRow]
    moving: list[GameRow]
    staying: list[GameRow]


def handovers(
    duplicate: CastMember, kept: CastMember, leaving_out: set[type[GameRow]], left_behind: set[str]
) -> Iterator[Handover]:
    for model in apps.get_models():
        columns = tuple(
            f.attname for f in model._meta.fields if f.related_model in (CastMember, Subject)
        )
        if columns and issubclass(model, GameRow) and model not in leaving_out:
            yield _handover(model, columns, duplicate.id, kept.id, left_behind)


def _handover(
    model: type[GameRow], columns: tuple[str, ...], duplicate: str, kept: str, left_behind: set[str]
) -> Handover:
    """A row stays behind if the kept entry has an equivalent, or if it links the two entries."""
    handover = Handover(model, [], [])
    either = Q(*((f"{column}__in", [duplicate, kept]) for column in columns), _connector=Q.OR)
    rows = list(model.objects.filter(either).order_by("serial"))
    if not rows:
        return handover
    places = _UniqueValues(model, rows)
    taken = {place for row in rows for place in places.of(row)}
    for row in rows:
        ends = {column: getattr(row, column) for column in columns}
        moved = {column: kept for column, end in ends.items() if end == duplicate}
        if not moved:
            continue
        wanted = places.of(row, moved) - places.of(row)
        if row.id in left_behind or kept in ends.values() or wanted & taken:
            handover.staying.append(row)
        else:
            taken |= wanted
            vars(row).update(moved)
            handover.moving.append(row)
    return handover


class _UniqueValues:
    """Works out which values a row takes up under each of its model's unique constraints."""

    def __init__(self, model: type[GameRow], rows: Sequence[GameRow]) -> None:
        meta: Any = model._meta
        rules = [rule for rule in meta.constraints if isinstance(rule, UniqueConstraint)]
        rules += [UniqueConstraint(fields=[f.name], name=f.name) for f in meta.fields if f.unique]
        these = model.objects.filter(id__in=[row.id for row in rows])
        self._rules = [
            (
                rule,
                [meta.get_field(name).attname for name in rule.fields],
                set(these.filter(rule.condition).values_list("id", flat=True))
                if rule.condition
                else None,
            )
            for rule in rules
        ]

    def of(self, row: GameRow, changed: dict[str, str] | None = None) -> set[tuple[Any, ...]]:
        values = vars(row) | (changed or {})
        places = set()
        for rule, columns, bound in self._rules:
            place = (rule.name, *(values[column] for column in columns))
            distinct = None in place and rule.nulls_distinct is not False
            if not distinct and (bound is None or row.id in bound):
                places.add(place)
        return places
