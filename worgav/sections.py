"""Declares what players know of their Worgav characters."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, get_args

from django.db.models import Model

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.players.sections import SECTIONS, CharacterSection

# Given the ids of some characters, what each of them knows.
type Projection[Known] = Callable[[Campaign, Sequence[str]], Mapping[str, Known]]


def shape_of(project: Projection[Any]) -> Any:
    """The type of one character's value, taken from the function's return annotation."""
    return get_args(project.__annotations__["return"])[1]


def section[Project: Projection[Any]](
    name: str, template: str, *, watches: tuple[type[Model], ...], order: int
) -> Callable[[Project], Project]:
    """Make a function a `CharacterSection`. Its `template` is under `player/worgav/`."""

    def register(project: Project) -> Project:
        SECTIONS.add(
            CharacterSection(
                name=name,
                shape=shape_of(project),
                template=f"player/worgav/{template}",
                watches=watches,
                project=project,
                game=Game.WORGAV,
                order=order,
            )
        )
        return project

    return register
