"""The menu links, panels and loose ends that features add to the GM's pages, from `views`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.hooks import Registry
from campaign.core.subjects.models import SubjectRow
from campaign.web.access import SeatRequest


class Chapter(StrEnum):
    """A line of the menu at the side of every page."""

    TABLE = "Table"
    PARTY = "Party"
    WORLD = "World"
    PLOTS = "Plots"
    DOMAINS = "Domains"
    SESSIONS = "Sessions"
    HISTORY = "History"
    SETTINGS = "Settings"


@dataclass(frozen=True)
class Link:
    """A tab of one line of the menu. That line leads to its first tab."""

    chapter: Chapter
    label: str
    route: str
    game: Game | None = None
    order: int = 50
    # Other paths, by their first segment, on whose pages this link is highlighted.
    covers: tuple[str, ...] = ()
    # Links of one group share a tab with this label, and are listed under it.
    group: str = ""
    # Other words by which the Ctrl-K box finds it.
    words: str = ""
    fits: Callable[[Campaign], bool] = lambda campaign: True


# The group of Settings for a game's lists of things, which are seldom opened.
CATALOGUES = "Catalogues"


class Place(StrEnum):
    """Where a panel goes on the Table or in Settings. Other panels give a class as their place."""

    BAR = "the line under the campaign's name"
    STAGE = "where the scene is"
    SCENE = "in the scene, under who is there"
    DESK = "the forms, which a live refresh leaves alone"
    NOW = "under the scene, for what is under way, such as a fight"
    PLAN = "tonight's plan, beside the scene"
    FILTER = "what narrows the board, which a live refresh leaves alone too"
    BOARD = "the main column"
    MARGIN = "the side column"
    SUBJECT_TEXTS = "on a subject's page, between its description and its GM notes"
    SUBJECT_MARGIN = "beside them"
    CARD = "on a subject's card, which opens over the Table"
    SETTINGS = "under the campaign's settings"


# Takes the request and the page's subject. Returns the template's context, or None to show nothing.
PanelView = Callable[[SeatRequest, Any], Mapping[str, Any] | None]


@dataclass(frozen=True)
class Panel:
    # Or the class of the row whose page it is on, or the `Listing` whose list it is under.
    place: object
    template: str
    view: PanelView
    game: Game | None
    order: int


@dataclass(frozen=True)
class LooseEnd:
    """Something that waits for the GM, and the page on which to deal with it."""

    text: str
    url: str
    secret: bool = False
    # Whether its page is a form that opens over the Table.
    sheet: bool = False


LooseEndFinder = Callable[[Campaign], Iterable[LooseEnd]]


@dataclass(frozen=True)
class LooseEnds:
    find: LooseEndFinder
    game: Game | None = None


@dataclass(frozen=True)
class Addition:
    """A line in the Add menu of a row's page. Its panel then shows nothing while it is empty."""

    label: str
    route: str
    order: int = 50
    fits: Callable[[Any], bool] = lambda row: True
    # Without one, the route takes the row's key.
    query: Callable[[Any], Mapping[str, str]] | None = None
    game: Game | None = None
    # The kind of row on whose pages it is.
    to: type = SubjectRow


class Opens(StrEnum):
    """What choosing a `Shortcut` does."""

    # Over the page, if that is the Table.
    FORM = "form"
    SCREEN = "screen"
    # Posts to the route at once, as a `{% tap %}` button would.
    TAP = "tap"


@dataclass(frozen=True)
class Shortcut:
    """An action that the Ctrl-K box finds by its label or its other words, and opens.

    A `Listing`'s pages, a `RuleSet`'s and an `action_view` with no key are found without one.
    """

    label: str
    route: str
    words: str = ""
    game: Game | None = None
    opens: Opens = Opens.FORM


@dataclass(frozen=True)
class Offer:
    """What the Ctrl-K box can do at once with what was typed, such as roll `2d6+3`."""

    label: str
    route: str
    # What it posts to that route, as a `{% tap %}` button would.
    fields: Mapping[str, str]
    # True where the text may as well be somebody's name. Enter then finds them instead.
    after_names: bool = False


SHORTCUTS = Registry[Shortcut]()
OFFERS = Registry[Callable[[Campaign, str], Iterable[Offer]]]()
ADDITIONS = Registry[Addition]()
LINKS = Registry[Link]()
PANELS = Registry[Panel]()
LOOSE_ENDS = Registry[LooseEnds]()


def panel(
    place: object, template: str, game: Game | None = None, order: int = 50
) -> Callable[[PanelView], PanelView]:
    def register(view: PanelView) -> PanelView:
        PANELS.add(Panel(place, template, view, game, order))
        return view

    return register


def finds_loose_ends(game: Game | None = None) -> Callable[[LooseEndFinder], LooseEndFinder]:
    return lambda find: LOOSE_ENDS.add(LooseEnds(find, game)).find
