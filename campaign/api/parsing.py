"""Serializer fields. They only parse: the service checks whether the values make sense."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cache
from typing import Any

from django.core.validators import MaxLengthValidator
from rest_framework import serializers

from campaign.core.rows.models import MOST_KEYS, TEXT_LENGTH


class StrictSerializer(serializers.Serializer[Any]):
    """Refuses unknown fields, so that a misspelt one is not silently ignored."""

    def get_fields(self) -> dict[str, Any]:
        fields = super().get_fields()
        for field in fields.values():
            if isinstance(field, serializers.CharField) and field.max_length is None:
                field.validators = [*field.validators, MaxLengthValidator(TEXT_LENGTH)]
        return fields

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            known = {name for name, field in self.fields.items() if not field.read_only}
            if unknown := [name for name in data if name not in known]:
                raise serializers.ValidationError({n: ["No such field."] for n in unknown[:20]})
        return super().to_internal_value(data)


class Key(serializers.CharField):
    """The id of a row in the campaign."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=100, **kwargs)


class Many(serializers.ListField):
    def __init__(self, *, max_length: int = MOST_KEYS, **kwargs: Any) -> None:
        super().__init__(max_length=max_length, **kwargs)
        self.most = max_length

    def run_child_validation(self, data: list[Any]) -> Any:
        # DRF would check the length only after it had checked every item.
        if len(data) > self.most:
            self.fail("max_length", max_length=self.most)
        return super().run_child_validation(data)


class Keys(Many):
    child = Key()


class Faces(serializers.ListField):
    child = serializers.IntegerField()

    def __init__(self, help_text: str = "", **_: Any) -> None:
        told = "Dice that were rolled at the table, in order. Without them, the server rolls."
        super().__init__(required=False, max_length=1_000, help_text=f"{told} {help_text}".strip())


class OneOf[Choice: StrEnum](serializers.ChoiceField):
    """A member of an enumeration, by its lower-case value."""

    def __init__(self, choices: type[Choice], only: Sequence[str] = (), **kwargs: Any) -> None:
        self.enumeration = choices
        super().__init__([str(choice) for choice in only or choices], **kwargs)

    def to_internal_value(self, data: Any) -> Choice:
        return self.enumeration(super().to_internal_value(data))


def serializer_of(
    name: str, fields: dict[str, Any], base: type[StrictSerializer] = StrictSerializer
) -> type[StrictSerializer]:
    """Make a serializer class from a dict of fields."""
    return type(name, (base,), fields)


@cache
def _parser(body: type[StrictSerializer]) -> StrictSerializer:
    """One shared instance, since making one copies every field. `run_validation` keeps no state."""
    return body()


def parse(body: type[StrictSerializer], data: Any) -> dict[str, Any]:
    if data is None:
        raise serializers.ValidationError("No data provided")
    return dict(_parser(body).run_validation(data))
