"""A service's signature declares its arguments once, for its serializer and its default form.

An argument is a `str`, `int`, `float`, `bool`, `StrEnum`, `TypedDict`, one of the names below, or
a `Sequence` of those. One with a default may be left out. `Annotated[..., Ask(...)]` gives its
label and hint. `**more: Unpack[SomeTypedDict]` stands for each of its keys.
"""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from types import NoneType
from typing import Annotated, Any, NotRequired, Union, Unpack, get_args, get_origin, get_type_hints

from campaign.core.rows.models import NamedRow

# The id of a row in the campaign.
type Key = str
# Text that is no longer than a name, or than one line.
type Name = str
type OneLine = str
# For a default of None that only means "not given". The API then refuses a null.
type Omittable[T] = T | None
# The ids of some characters. A form offers the party.
type Party = Sequence[str]
# Dice that were rolled at the table, in order. With None, the server rolls them.
type Faces = Sequence[int] | None
# The version of a row that an edit began from. A form then merges two people's edits.
type Version = int | None
# The answer to `UnitOfWork.confirm`. A form's preview draws its box when it is needed.
type Confirmed = bool


@dataclass(frozen=True)
class Ask:
    """How to ask for an argument. Without a label, a form uses its name."""

    label: str | None = None
    help: str = ""
    _: KW_ONLY
    # For a key: the rows that a form's picker offers, narrowed by their choice fields.
    among: type[NamedRow] | None = None
    where: Mapping[str, str] = field(default_factory=dict)
    # For an enumeration: the members that the API takes, if it does not take them all.
    only: Sequence[str] = ()
    # What a form starts with.
    initial: Any = None
    # Whether a form insists on it, although the service has a default.
    needed: bool = False
    # Whether an argument that has no default may still be left empty.
    blank: bool = False
    # Whether a number may need a minus.
    signed: bool = False
    # The most characters in a text, or items in a list.
    most: int | None = None
    # For a choice: the label of None, and whether to show a row of buttons instead of a menu.
    none: str | None = None
    chips: bool = False


@dataclass(frozen=True)
class Argument:
    # The type of one value, without None or a `Sequence` around it.
    kind: Any
    required: bool
    nullable: bool = False
    many: bool = False
    ask: Ask = Ask()


def arguments_of(service: Callable[..., Any]) -> dict[str, Argument]:
    arguments = {}
    for name, parameter in inspect.signature(service).parameters.items():
        hint = parameter.annotation
        if parameter.kind is parameter.KEYWORD_ONLY:
            arguments[name] = _argument(hint, required=parameter.default is parameter.empty)
        elif get_origin(hint) is Unpack:
            arguments |= keys_of(*get_args(hint))
    return arguments


def keys_of(shape: Any) -> dict[str, Argument]:
    """The same, for the keys of a `TypedDict`."""
    return {
        name: _argument(hint, required=name in shape.__required_keys__)
        for name, hint in get_type_hints(shape, include_extras=True).items()
    }


def _argument(hint: Any, **known: Any) -> Argument:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _argument(parts[0], ask=parts[1], **known)
    if origin in (NotRequired, Omittable):
        return _argument(parts[0], **known)
    if origin is Union and NoneType in parts:
        [other] = (part for part in parts if part is not NoneType)
        return _argument(other, nullable=True, **known)
    if origin in (Sequence, list):
        return _argument(parts[0], many=True, **known)
    return Argument(hint, **known)
