"""The rows that refer to an entry, found from the models so that no feature can be forgotten."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from django.apps import apps
from django.db.models import Q, UniqueConstraint

from campaign.core.rows.models import GameRow
from campaign.core.subjects.models import Subject, SubjectRow


@dataclass(frozen=True)
class Handover:
    """One model's rows. The `moving` ones already name the kept entry, but are not yet saved."""

    model: type[GameRow]
    moving: list[GameRow]
    staying: list[GameRow]


class Exceptions(Protocol):
    """See `AnyMerge`."""

    staying: set[type[GameRow]]
    joining: set[type[GameRow]]
    left_behind: set[str]


def handovers(
    duplicate: SubjectRow, kept: SubjectRow, exceptions: Exceptions, settled: set[str]
) -> Iterator[Handover]:
    """`settled` are the ids of rows that the caller deals with itself."""
    for model in apps.get_models():
        columns = tuple(
            f.attname for f in model._meta.fields if f.related_model in (type(kept), Subject)
        )
        if columns and issubclass(model, GameRow) and model not in exceptions.staying:
            either = Q(*((f"{c}__in", [duplicate.id, kept.id]) for c in columns), _connector=Q.OR)
            if rows := list(
                model.objects.filter(either).exclude(id__in=settled).order_by("serial")
            ):
                yield _handover(rows, columns, duplicate.id, kept.id, exceptions)


def _handover(
    rows: list[GameRow], columns: tuple[str, ...], duplicate: str, kept: str, exceptions: Exceptions
) -> Handover:
    """A row stays behind if the kept entry has an equivalent, or if it links the two entries."""
    model = type(rows[0])
    handover, places = Handover(model, [], []), _UniqueValues(model, rows)
    taken = {place for row in rows for place in places.of(row)}
    for row in rows:
        ends = {column: getattr(row, column) for column in columns}
        moved = {column: kept for column, end in ends.items() if end == duplicate}
        if not moved:
            continue
        wanted = places.of(row, moved) - places.of(row)
        joins = kept in ends.values() and model not in exceptions.joining
        if row.id in exceptions.left_behind or joins or wanted & taken:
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
