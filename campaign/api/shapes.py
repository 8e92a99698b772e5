"""Describes a list's rows from a model, so that an endpoint need not repeat its columns."""

from collections.abc import Collection
from datetime import datetime
from enum import StrEnum
from typing import Any, TypedDict, cast

from django.contrib.postgres.fields import ArrayField
from django.db import models

_BOOKKEEPING = ("id", "campaign", "serial", "version", "folded", "searchable")
_TYPES = {
    models.BooleanField: bool,
    models.IntegerField: int,
    models.DateTimeField: datetime,
    models.CharField: str,
    models.TextField: str,
    models.ForeignKey: str,
}


def row_shape(model: type[models.Model], *, without: Collection[str] = (), **more: Any) -> Any:
    """A `TypedDict` of the model's own columns, for a list that only a GM can read.

    `more` gives the type of anything else: `id`, `version`, a JSON column or a computed one.
    Give a column's `TextChoices` there too, if the schema should show their labels.
    """
    types = {
        field.name: more.get(field.name) or _type_of(field)
        for field in model._meta.fields
        if field.name in more or field.name not in (*_BOOKKEEPING, *without)
    }
    return TypedDict(f"{model.__name__}Row", types | more)  # type: ignore[operator]


def _type_of(field: models.Field[Any, Any]) -> Any:
    kind: Any
    if isinstance(field, ArrayField):
        kind = list[_type_of(field.base_field)]  # type: ignore[misc]
    elif field.choices and not field.blank:
        kind = cast(Any, StrEnum)(field.name, {value: value for value, _ in field.flatchoices})
    else:
        kind = next((_TYPES[base] for base in type(field).__mro__ if base in _TYPES), None)
    if kind is None:
        raise TypeError(f"Give `row_shape` the type of {field}.")
    return kind | None if field.null else kind
