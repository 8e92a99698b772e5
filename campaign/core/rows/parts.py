"""Fields that read and write like a row's own, but are stored in a row of their own.

An edit of one then stands alone in the journal, and a long text is only read when it is wanted.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, overload

from django.db.models import Field, Model, OuterRef, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce

from campaign.core.rows.keys import derived_id
from campaign.core.rows.models import GameRow


@dataclass(frozen=True, eq=False)
class Part:
    """A row that belongs to another, its `subject`. It exists only while it holds something."""

    model: type[GameRow]
    name: str
    columns: tuple[str, ...]
    fixed: Mapping[str, Any] = field(default_factory=dict)

    def id_for(self, subject_id: str) -> str:
        """Always the same, so that its history goes on after it has been blank."""
        return derived_id(subject_id, self.name)

    def is_blank(self, row: GameRow) -> bool:
        return not any(getattr(row, column) for column in self.columns)


# A `property`, so that Django lets a model's constructor set it.
class PartField[T](property):
    """Each read is a query, unless the row came from `with_parts`. Saving the row saves a change.

    `field` is never a column. It gives forms and serializers the label, the limits and the type.
    """

    def __init__(self, part: Part, column: str, field: Field[Any, Any]) -> None:
        self.part, self.column, self.field = part, column, field

    def __set_name__(self, model: type[Model], name: str) -> None:
        self.name = name
        self.field.set_attributes_from_name(name)
        self.field.model = model

    @overload
    def __get__(self, row: None, model: type | None = None) -> PartField[T]: ...
    @overload
    def __get__(self, row: Model, model: type | None = None) -> T: ...
    def __get__(self, row: Model | None, model: type | None = None) -> Any:
        if row is None:
            return self
        for held in (self.name, f"stored_{self.name}"):
            if held in vars(row):
                return vars(row)[held]
        stored = self.part.model.objects.filter(id=self.part.id_for(row.pk))
        return stored.values_list(self.column, flat=True).first() or self.field.get_default()

    def __set__(self, row: Model, value: T) -> None:
        vars(row)[self.name] = value

    def expression(self) -> Coalesce:
        stored = self.part.model.objects.filter(**{"subject": OuterRef("id"), **self.part.fixed})
        blank = Value(self.field.get_default(), self.field)
        return Coalesce(Subquery(stored.values(self.column)), blank, output_field=self.field)


@cache
def part_fields(model: Any) -> dict[str, PartField[Any]]:
    found = (each for base in reversed(model.__mro__) for each in vars(base).values())
    return {each.name: each for each in found if isinstance(each, PartField)}


def field_of(model: type[Model], name: str) -> Any:
    """`_meta.get_field`, which also finds a `PartField`."""
    apart = part_fields(model).get(name)
    return apart.field if apart else model._meta.get_field(name)


def with_parts[Rows: QuerySet[Any]](rows: Rows, names: Iterable[str] | None = None) -> Rows:
    """Read these fields, or all, in the same query. Other names are ignored."""
    model: Any = rows.model
    fields = part_fields(model)
    wanted = fields if names is None else [name for name in names if name in fields]
    return rows.annotate(**{f"stored_{name}": fields[name].expression() for name in wanted})


def known_blank(row: Any) -> None:
    """For a row that was just made, so that reading its parts takes no query."""
    for name, apart in part_fields(row._meta.model).items():
        vars(row)[f"stored_{name}"] = apart.field.get_default()


def take_changes(rows: Sequence[GameRow]) -> dict[Part, dict[str, dict[str, Any]]]:
    """What was set on these rows and is not yet saved: by part, by subject and by column."""
    changes: dict[Part, dict[str, dict[str, Any]]] = defaultdict(lambda: defaultdict(dict))
    for row in rows:
        for name, apart in part_fields(type(row)).items():
            if name in vars(row):
                vars(row).pop(f"stored_{name}", None)
                changes[apart.part][row.id][apart.column] = vars(row).pop(name)
    return changes
