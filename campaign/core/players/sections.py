"""The allow list. A player learns only what a feature's `player` module returns here.

A section returns plain values, described by a `TypedDict`: the same ones go to the page, the API
and the digest that polls read.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, get_args

from django.db.models import Model

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.hooks import Registry


class Tab(StrEnum):
    """A tab of the player's app.

    `@panel(Tab.STORY, template)` adds a block that is no section. Its view gets the `Reader`.
    """

    NOW = "Now"
    ME = "Me"
    WORLD = "World"
    STORY = "Story"


@dataclass(frozen=True)
class Change:
    """One difference in what a player sees, worded for the GM."""

    text: str
    # True where the player only stops seeing something, and can conclude nothing from that.
    only_loses: bool = False
    # True where it only repeats other news. It is left out for whoever has any.
    echo: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class Section:
    name: str
    shape: Any
    # Blank if the page draws it somewhere else.
    template: str
    # Every model that it reads. Writing a row that has a `character` refreshes only that character.
    watches: tuple[type[Model], ...]
    # Fields of those models that it never reads. An edit of only these does not recompute it.
    ignores: frozenset[str] = frozenset()
    game: Game | None = None
    tab: Tab = Tab.ME
    order: int = 50
    # The names of sections on other tabs whose values its template shows.
    borrows: tuple[str, ...] = ()
    # Given a character's name and value, what the other tabs say of it: "Wren's turn", or nothing.
    calls: Callable[[str, Any], str] | None = None
    # Given its value before and after, what a preview says. The default is in `wording.py`.
    in_words: Callable[[Any, Any], Iterable[Change]] | None = None
    # The same, given a value that was None before.
    first_words: Callable[[Any], Iterable[Change]] | None = None
    # False for a digest, whose feature adds to `UnitOfWork.lessons` instead.
    compared: bool = True

    def concerned(self, written: Iterable[Model], characters: Iterable[str]) -> list[str]:
        """Those of the characters for whom these rows could have changed it."""
        whose = {getattr(r, "character_id", None) for r in written if isinstance(r, self.watches)}
        everyone = None in whose or (whose and isinstance(self, TableSection))
        return [character for character in characters if everyone or character in whose]


@dataclass(frozen=True, kw_only=True, eq=False)
class CharacterSection(Section):
    """What each character knows. `project` maps ids to values, in a fixed number of queries."""

    project: Callable[[Campaign, Sequence[str]], Mapping[str, Any]]


@dataclass(frozen=True, kw_only=True, eq=False)
class TableSection(Section):
    """What everybody at the table knows."""

    project: Callable[[Campaign], Any]


SECTIONS = Registry[CharacterSection | TableSection]()


def character_section[Project: Callable[..., Mapping[str, Any]]](
    name: str, template: str, *, watches: tuple[type[Model], ...], **options: Any
) -> Callable[[Project], Project]:
    """Add a `CharacterSection`. The values of the dict that the function returns give its shape."""

    def register(project: Project) -> Project:
        _, shape = get_args(project.__annotations__["return"])
        options.update(name=name, template=template, watches=watches)
        SECTIONS.add(CharacterSection(shape=shape, project=project, **options))
        return project

    return register


def sections_of(campaign: Campaign) -> list[CharacterSection | TableSection]:
    played = (section for section in SECTIONS if campaign.plays(section.game))
    return sorted(played, key=lambda section: (section.order, section.name))


def templates_of(campaign: Campaign) -> dict[str, list[str]]:
    sections = [section for section in sections_of(campaign) if section.template]
    return {
        "table_sections": [s.template for s in sections if isinstance(s, TableSection)],
        "character_sections": [s.template for s in sections if not isinstance(s, TableSection)],
    }
