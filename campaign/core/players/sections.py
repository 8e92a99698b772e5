"""The allow list. A player learns only what a feature's `player` module returns here.

A section returns plain values, described by a `TypedDict`: the same ones go to the page, the API
and the digest that polls read.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Model

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.hooks import Registry


@dataclass(frozen=True, kw_only=True)
class Section:
    name: str
    shape: Any
    template: str
    # Every model that it reads. A write to a row with a `character` refreshes that character alone.
    watches: tuple[type[Model], ...]
    game: Game | None = None
    order: int = 50


@dataclass(frozen=True, kw_only=True)
class CharacterSection(Section):
    """What each character knows: given their ids, a value for every one, in fixed queries."""

    project: Callable[[Campaign, Sequence[str]], Mapping[str, Any]]


@dataclass(frozen=True, kw_only=True)
class TableSection(Section):
    """What everybody at the table knows."""

    project: Callable[[Campaign], Any]


SECTIONS = Registry[CharacterSection | TableSection]()


def sections_of(campaign: Campaign) -> list[CharacterSection | TableSection]:
    played = (section for section in SECTIONS if campaign.plays(section.game))
    return sorted(played, key=lambda section: (section.order, section.name))


def templates_of(campaign: Campaign) -> dict[str, list[str]]:
    sections = sections_of(campaign)
    return {
        "table_sections": [s.template for s in sections if isinstance(s, TableSection)],
        "character_sections": [s.template for s in sections if not isinstance(s, TableSection)],
    }
