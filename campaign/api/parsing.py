"""Serializers only parse. Whether the values make sense is the service's business."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cache
from typing import Any

from django.core.validators import MaxLengthValidator
from rest_framework import serializers

from campaign.core.rows.models import MOST_KEYS, TEXT_LENGTH


class StrictSerializer(serializers.Serializer[Any]):
    """Refuses a field that it does not know, so that a typing slip cannot pass for success."""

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
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=MOST_KEYS, **kwargs)

    def run_child_validation(self, data: list[Any]) -> Any:
        # The length is otherwise checked only after every item is.
        if len(data) > MOST_KEYS:
            self.fail("max_length", max_length=MOST_KEYS)
        return super().run_child_validation(data)


class Keys(Many):
    child = Key()


class Faces(serializers.ListField):
    child = serializers.IntegerField()

    def __init__(self, help_text: str = "", **_: Any) -> None:
        told = "Dice that were rolled at the table, in order. Without them, the product rolls."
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
    """A serializer for fields that are known only from a declaration."""
    return type(name, (base,), fields)


@cache
def _parser(body: type[StrictSerializer]) -> StrictSerializer:
    """Each new serializer would copy all its fields. `run_validation` keeps nothing in it."""
    return body()


def parse(body: type[StrictSerializer], data: Any) -> dict[str, Any]:
    if data is None:
        raise serializers.ValidationError("No data provided")
    return dict(_parser(body).run_validation(data))
