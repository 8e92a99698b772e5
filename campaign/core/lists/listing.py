"""A `Listing` describes a list, and gets it pages, API endpoints, journal entries and undo."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from django.db.models import Field, ForeignKey, QuerySet, TextChoices
from django.db.models.expressions import Combinable

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.hooks import Registry
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.rows.models import GameRow, ListedRow, NamedRow
from campaign.core.rows.parts import field_of
from campaign.core.subjects.models import SubjectRow

# The labels that a campaign gives to choices: {field: {choice: label}}.
Words = Mapping[str, Mapping[str, str]]


@dataclass(frozen=True, kw_only=True, eq=False)
class Links:
    """A many-to-many field. `model` is the table that links the two sides."""

    label: str
    model: type[GameRow]
    # The names of `model`'s foreign keys: to the listed row, and to the row that it links to.
    owner: str
    other: str
    fixed: Mapping[str, Any] = field(default_factory=dict)
    help_text: str = ""

    @property
    def reference(self) -> ForeignKey[Any, Any]:
        reference = self.model._meta.get_field(self.other)
        assert isinstance(reference, ForeignKey)
        return reference

    def rows(self, owner: Any) -> QuerySet[Any]:
        return self.model.objects.filter(**{self.owner: owner}, **self.fixed).order_by("serial")


@dataclass(frozen=True)
class Column:
    """A computed column. `needs` adds what `show` reads to the queryset, such as a join."""

    label: str
    show: Callable[[Any], str]
    needs: Callable[[QuerySet[Any]], QuerySet[Any]] = QuerySet.all


@dataclass(frozen=True)
class Reported:
    """A read-only field that the API gives with each row."""

    kind: type[bool | int | str]
    # A column, a path to one, or an expression.
    source: Combinable | str


@dataclass(frozen=True, kw_only=True)
class Question:
    """A choice on the edit form that is not stored. It defaults to the first of `answers`."""

    label: str
    # None makes it a yes or no, and no by default.
    answers: type[TextChoices] | None = None
    help_text: str = ""
    # The form shows the question after this field, if the row has a value there.
    beside: str
    # Given the row, words to go before `help_text`. Where they are empty, the form does not ask.
    because: Callable[[Any], str] | None = None
    # The form asks only while this game is on.
    game: Game | None = None

    @property
    def default(self) -> str | bool:
        return self.answers.values[0] if self.answers else False


# Each says which characters know a subject.
WHO_KNOWS_IT = Registry[Callable[[Any], str]]()

# Every list of subjects has these.
_SUBJECT_FOLDS = {"Known name, tags and your own fields": ("known_as", "tags", "fields")}
_TELL = Question(
    label="Tell players the new name",
    help_text="Unless you tick this, they keep the name that they have.",
    beside="name",
    because=lambda subject: "".join(who(subject) for who in WHO_KNOWS_IT),
)


@dataclass(frozen=True)
class Edit:
    """A row as it is about to be saved, for a listing's `checks`. `old` is None if it is new."""

    row: Any
    old: Any
    # The ids that each of the row's links will hold.
    links: Mapping[str, list[str]]
    answers: Mapping[str, Any]


@dataclass(frozen=True, kw_only=True, eq=False)
class Listing:
    slug: str
    model: type[ListedRow]
    singular: str
    plural: str
    # Says what the list is for. It is shown while the list is empty.
    blurb: str
    # What the GM edits, in order: fields of the model, and keys of `links`.
    fields: tuple[str, ...]
    # Rarer fields, which the form folds away under these titles. They are added to `fields`.
    folds: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The form leaves out a fold that is for a game which is switched off: {title: game}.
    fold_games: Mapping[str, Game] = field(default_factory=dict)
    # The same for single fields, which a row's page leaves out too: {field: game}.
    field_games: Mapping[str, Game] = field(default_factory=dict)
    # What a game that is on adds to the help under a field: {game: {field: words}}.
    game_help: Mapping[Game, Mapping[str, str]] = field(default_factory=dict)
    links: Mapping[str, Links] = field(default_factory=dict)
    # Shown in the list, after the name.
    columns: tuple[str | Column, ...] = ()
    # Values that every row of this list has, where lists share a model.
    fixed: Mapping[str, Any] = field(default_factory=dict)
    # A foreign key among `fields`. The list is then shown on the page of the row that it refers to.
    parent: str | None = None
    # True where the feature draws the list on that page itself.
    own_panel: bool = False
    # The page of the whole list, where a table of columns will not do.
    template: str = "gm/web/lists/index.html"
    # Fields that a row's page leaves to one of its panels.
    drawn_by_panel: tuple[str, ...] = ()
    # Those of "index", "show", "add" and "edit" that the feature routes itself, by the same names.
    own_pages: tuple[str, ...] = ()
    # True where its page has enough short panels to set in two columns.
    two_columns: bool = False
    # A choice field's labels, where each campaign has its own.
    wording: Mapping[str, Callable[[Campaign], Mapping[str, str]]] = field(default_factory=dict)
    # Fields that get the GM-only marking.
    secret: tuple[str, ...] = ("gm_notes",)
    # Columns that are marked GM-only just when another field is set: {column: field}.
    secret_if: Mapping[str, str] = field(default_factory=dict)
    game: Game | None = None
    # True if an edit can affect other rows. The forms then show a preview.
    previews: bool = False
    # Run just before a row is saved: to refuse it, or to write what follows from it.
    checks: tuple[Callable[[UnitOfWork, Edit], None], ...] = ()
    # Run just after the row is saved.
    after_save: tuple[Callable[[UnitOfWork, Edit], None], ...] = ()
    questions: Mapping[str, Question] = field(default_factory=dict)
    # A feature in a higher layer may add to these, from its own `lists` module.
    reported: dict[str, Reported] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if issubclass(self.model, SubjectRow):
            object.__setattr__(self, "folds", {**_SUBJECT_FOLDS, **self.folds})
            object.__setattr__(self, "questions", {**self.questions, "tell": _TELL})
            object.__setattr__(self, "previews", True)
        object.__setattr__(self, "fields", (*self.fields, *chain(*self.folds.values())))

    @property
    def named(self) -> bool:
        return issubclass(self.model, NamedRow)

    def rows(self, campaign: Campaign) -> QuerySet[Any]:
        return self.model.objects.filter(campaign=campaign, **self.fixed)

    def fields_in(self, campaign: Campaign) -> list[str]:
        folded = {n: game for title, game in self.fold_games.items() for n in self.folds[title]}
        games = {**folded, **self.field_games}
        return [name for name in self.fields if campaign.plays(games.get(name))]

    def help_in(self, campaign: Campaign, name: str) -> list[str]:
        return [
            by[name] for game, by in self.game_help.items() if name in by and campaign.plays(game)
        ]

    def words(self, campaign: Campaign, rows: Collection[ListedRow]) -> Words:
        """The labels from `wording`. Each takes a query, so those that no row uses are skipped."""
        used = (name for name in self.wording if any(getattr(row, name) for row in rows))
        return {name: self.wording[name](campaign) for name in used}

    def holds(self, row: object) -> bool:
        fixed = self.fixed.items()
        return isinstance(row, self.model) and all(getattr(row, k) == v for k, v in fixed)

    def field(self, name: str) -> Field[Any, Any]:
        found = field_of(self.model, name)
        assert isinstance(found, Field)
        return found

    def label(self, name: str) -> str:
        label = self.links[name].label if name in self.links else str(self.field(name).verbose_name)
        return label[0].upper() + label[1:]

    def references(self, names: tuple[str, ...]) -> list[str]:
        return [n for n in names if n not in self.links and self.field(n).is_relation]


LISTINGS: dict[str, Listing] = {}


def register(listing: Listing) -> Listing:
    LISTINGS[listing.slug] = listing
    return listing


def listing_of(row: object) -> Listing | None:
    return next((listing for listing in LISTINGS.values() if listing.holds(row)), None)
