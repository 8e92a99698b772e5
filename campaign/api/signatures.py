"""The serializer that a service's signature declares."""

from collections.abc import Callable, Collection, Mapping
from enum import StrEnum
from functools import cache
from typing import Any, is_typeddict

from rest_framework import serializers

from campaign.api import parsing
from campaign.api.parsing import StrictSerializer, serializer_of
from campaign.core.journal.arguments import (
    Argument,
    Confirmed,
    Faces,
    Key,
    Name,
    OneLine,
    Party,
    Version,
    arguments_of,
    keys_of,
)
from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH

type Field = serializers.Field[Any, Any, Any, Any]

_LENGTHS: dict[Any, int | None] = {str: None, Name: NAME_LENGTH, OneLine: LINE_LENGTH}
_FIELDS: dict[Any, Callable[..., Field]] = {
    bool: serializers.BooleanField,
    int: serializers.IntegerField,
    float: serializers.FloatField,
    Key: parsing.Key,
    Party: parsing.Keys,
    Faces: parsing.Faces,
    Version: serializers.IntegerField,
    Confirmed: serializers.BooleanField,
}


def serializer_for(
    service: Callable[..., Any], name: str, *, without: Collection[str] = ()
) -> type[StrictSerializer]:
    """`without` names the arguments that come from the URL."""
    arguments = arguments_of(service)
    return _serializer(name, {k: argument for k, argument in arguments.items() if k not in without})


def _serializer(name: str, arguments: Mapping[str, Argument]) -> type[StrictSerializer]:
    if not arguments:
        return StrictSerializer
    return serializer_of(name, {key: _field(argument) for key, argument in arguments.items()})


def _field(argument: Argument) -> Field:
    options: dict[str, Any] = {"required": argument.required, "allow_null": argument.nullable}
    if argument.ask.help:
        options["help_text"] = argument.ask.help
    if argument.ask.blank and argument.kind in _LENGTHS:
        options["allow_blank"] = True
    if argument.ask.most:
        options["max_length"] = argument.ask.most
    if argument.ask.only:
        options["only"] = argument.ask.only
    if argument.many and argument.kind is Key:
        return parsing.Keys(**options)
    if argument.many:
        return parsing.Many(child=_one(argument.kind), **options)
    return _one(argument.kind, **options)


def _one(kind: Any, **options: Any) -> Field:
    if kind in _LENGTHS:
        options.setdefault("allow_blank", not options.get("required", True))
        return serializers.CharField(**{"max_length": _LENGTHS[kind], **options})
    if kind in _FIELDS:
        return _FIELDS[kind](**options)
    if is_typeddict(kind):
        return serializer_for_keys(kind)(**options)
    if isinstance(kind, type) and issubclass(kind, StrEnum):
        return parsing.OneOf(kind, **options)
    raise TypeError(f"No serializer field parses {kind!r}. Give the endpoint a `body` of its own.")


@cache
def serializer_for_keys(shape: Any) -> type[StrictSerializer]:
    return _serializer(shape.__name__, keys_of(shape))
