"""Declares what players know of their Worgav characters."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, get_args

from django.db.models import Model

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.players.sections import character_section

# Given the ids of some characters, what each of them knows.
type Projection[Known] = Callable[[Campaign, Sequence[str]], Mapping[str, Known]]


def shape_of(project: Projection[Any]) -> Any:
    """The type of one character's value, taken from the function's return annotation."""
    return get_args(project.__annotations__["return"])[1]


def section[Project: Projection[Any]](
    name: str, template: str, *, watches: tuple[type[Model], ...], order: int, **options: Any
) -> Callable[[Project], Project]:
    """`character_section`, for a `template` under `player/worgav/`."""
    path = f"player/worgav/{template}"
    return character_section(name, path, watches=watches, game=Game.WORGAV, order=order, **options)
