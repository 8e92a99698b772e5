"""Turns each model field into a type, so that msgspec can check an export's rows quickly."""

from collections.abc import Sequence
from datetime import date, datetime
from decimal import Decimal
from typing import Annotated, Any, Literal

from django.contrib.postgres.fields import ArrayField
from django.core.validators import MaxLengthValidator, MaxValueValidator, MinValueValidator
from django.db import models
from msgspec import Meta, convert, defstruct

from campaign.core.rows.keys import KEY_PATTERN
from campaign.transfer.exports.tables import AnyField, holds_an_id

_KEY = Annotated[str, Meta(pattern=rf"\A{KEY_PATTERN}\Z")]
# A subclass comes before its base.
_TYPES: dict[type[AnyField], Any] = {
    models.BooleanField: bool,
    models.IntegerField: int,
    models.FloatField: float,
    models.DecimalField: Decimal,
    models.DateTimeField: Annotated[datetime, Meta(tz=True)],
    models.DateField: date,
    models.CharField: str,
    models.TextField: str,
}
_LIMITS: dict[Any, str] = {
    MinValueValidator: "ge",
    MaxValueValidator: "le",
    MaxLengthValidator: "max_length",
}
# These counters keep increasing, so their limits leave room below the column's maximum.
_COUNTERS = {
    "version": Annotated[int, Meta(ge=0, le=10**9)],
    "serial": Annotated[int, Meta(ge=0, le=10**15)],
}


class Shape:
    """Checks rows, or snapshots of rows, that have these fields."""

    def __init__(self, fields: Sequence[AnyField]) -> None:
        self.names = {field.name for field in fields}
        self.defaults = {field.name: _default(field) for field in fields if _is_optional(field)}
        self.struct = defstruct("Row", [(field.name, _type_of(field)) for field in fields])

    def complete(self, values: dict[str, Any]) -> dict[str, Any]:
        """A field that is newer than the file takes its default."""
        values = self.defaults | values
        convert(values, self.struct)
        return values


def _is_optional(field: AnyField) -> bool:
    return field.has_default() or field.null or field.blank


def _default(field: AnyField) -> Any:
    value = field.get_default()
    return str(value) if isinstance(value, date | Decimal) else value


def _type_of(field: AnyField) -> Any:
    if isinstance(field, models.JSONField):
        return getattr(field.model, "shapes", {}).get(field.name, Any)
    filled = _filled_type(field)
    return filled | None if field.null else filled


def _filled_type(field: AnyField) -> Any:
    if isinstance(field, ArrayField):
        return list[_filled_type(field.base_field)]  # type: ignore[misc]
    if holds_an_id(field):
        return _KEY
    if field.name in _COUNTERS:
        return _COUNTERS[field.name]
    plain = next(plain for kind, plain in _TYPES.items() if isinstance(field, kind))
    if field.choices:
        blank = [""] if field.blank and plain is str else []
        return Literal[*(plain(value) for value, _ in field.flatchoices), *blank]
    if plain not in (int, float, str):
        return plain
    validators: list[Any] = field.validators
    limits = {_LIMITS[type(v)]: v.limit_value for v in validators if type(v) in _LIMITS}
    return Annotated[plain, Meta(**limits)]
