"""Makes a query filter from each flag, choice and key that a list's rows have."""

from collections.abc import Mapping
from enum import StrEnum
from types import UnionType
from typing import Any, get_args

from django.db.models import QuerySet
from django.db.models.functions import Right
from rest_framework import serializers

from campaign.api.parsing import Key, OneOf


def filters_of(shape: Any, columns: Mapping[str, Any]) -> dict[str, Any]:
    """The filter fields for rows that this type or serializer describes."""
    described = shape().fields if issubclass(shape, serializers.Serializer) else None
    kinds = described or shape.__annotations__
    filters = {name: _filter(kind, columns.get(name)) for name, kind in kinds.items()}
    return {name: field for name, field in filters.items() if field}


def matching(
    rows: QuerySet[Any], columns: Mapping[str, Any], wanted: Mapping[str, Any]
) -> QuerySet[Any]:
    for name, value in wanted.items():
        column = columns[name]
        if not isinstance(column, str):
            rows, column = rows.alias(**{f"shown_{name}": column}), f"shown_{name}"
        rows = rows.filter(**{column: value})
    return rows


def _filter(kind: Any, column: Any) -> Any:
    if isinstance(kind, UnionType):
        kind = get_args(kind)[0]
    if isinstance(column, Right):  # as `key_column` makes
        return Key(required=False)
    if kind is bool or isinstance(kind, serializers.BooleanField):
        return serializers.BooleanField(required=False)
    if isinstance(kind, serializers.ChoiceField):
        return serializers.ChoiceField(list(kind.choices), required=False)
    if isinstance(kind, type) and issubclass(kind, StrEnum):
        return OneOf(kind, required=False)
    return None
