from collections.abc import Sequence
from typing import Any, ClassVar, Self, TypeGuard

from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaign.core.refusals import Invalid
from campaign.core.rows import names
from campaign.core.rows.models import NAME_LENGTH, GameRow, ListedRow, NamedRow
from campaign.core.rows.parts import Part, PartField
from campaign.core.subjects.fields import LabelledField, LabelledFields, tidy_fields

PAGE_LENGTH = 200_000
TAG_LENGTH, MOST_TAGS = 60, 100
DEEPEST = 30


class SubjectKind(models.TextChoices):
    INDIVIDUAL = "individual", "Individual"
    AFFILIATION = "affiliation", "Affiliation"
    LOCATION = "location", "Location"
    CULTURE = "culture", "Culture"
    CHARACTER = "character", "Character"
    NPC = "npc", "NPC"
    QUEST = "quest", "Quest"
    PAGE = "page", "Page"


class Subject(NamedRow):
    """Anything with a page. It repeats the id and name of a `SubjectRow`, whichever its table.

    No action saves one: `subject_index` keeps it in step. Since the id is the same, an entry that
    refers to a subject depends on the row behind it, and undo needs to know nothing more.
    """

    exported = False

    kind = models.CharField(max_length=12, choices=SubjectKind)

    class Meta(NamedRow.Meta):
        constraints = []
        indexes = [*NamedRow.Meta.indexes, models.Index(fields=["campaign", "folded"])]

    @property
    def hint(self) -> str:
        return self.get_kind_display()


class TextKind(models.TextChoices):
    DESCRIPTION = "description", "Description"
    GM_NOTES = "gm_notes", "GM notes"
    SECRET = "secret", "Secret"


class Text(ListedRow):
    """A subject's description, its GM notes, or one of its secrets, in Markdown."""

    subject = models.ForeignKey(Subject, models.DO_NOTHING, related_name="texts", db_index=False)
    kind = models.CharField(max_length=12, choices=TextKind)
    text = models.TextField(max_length=PAGE_LENGTH)

    class Meta(ListedRow.Meta):
        indexes = [*ListedRow.Meta.indexes, models.Index(fields=["subject", "kind"])]

    def __str__(self) -> str:
        return f"about {self.subject}"

    def clean(self) -> None:
        if len(self.text) > PAGE_LENGTH:
            raise Invalid(f"A text holds at most {PAGE_LENGTH:,} characters.", "text")


class Profile(GameRow):
    """A subject's tags, the name that players are given, and the GM's own labelled fields."""

    subject = models.OneToOneField(Subject, models.DO_NOTHING, related_name="profile")
    tags = ArrayField(models.CharField(max_length=TAG_LENGTH), default=list, blank=True)
    known_as = models.CharField(max_length=NAME_LENGTH, blank=True)
    fields = models.JSONField(default=list, blank=True)

    shapes = {"fields": list[LabelledField]}

    def clean(self) -> None:
        self.known_as = names.tidy(self.known_as)
        tags = (names.tidy(tag.strip().lstrip("#")) for tag in self.tags)
        self.tags = list({names.fold(tag): tag for tag in tags if tag}.values())
        if len(self.tags) > MOST_TAGS:
            raise Invalid(f"A page can have at most {MOST_TAGS} tags.", "tags")
        self.fields = tidy_fields(self.fields)


DESCRIPTION = Part(Text, "description", ("text",), {"kind": TextKind.DESCRIPTION})
GM_NOTES = Part(Text, "gm_notes", ("text",), {"kind": TextKind.GM_NOTES})
PROFILE = Part(Profile, "profile", ("tags", "known_as", "fields"))


def is_part(row: object) -> TypeGuard[Text | Profile]:
    return isinstance(row, Profile) or (isinstance(row, Text) and row.kind != TextKind.SECRET)


def _long_text(label: str, help_text: str) -> models.TextField[Any, Any]:
    return models.TextField(label, max_length=PAGE_LENGTH, blank=True, help_text=help_text)


class SubjectRow(NamedRow):
    """A row that has a page. What is written on the page is stored apart from the game's state."""

    subject_kind: ClassVar[SubjectKind]

    description = PartField[str](
        DESCRIPTION, "text", _long_text("description", "Players read this once you reveal it.")
    )
    gm_notes = PartField[str](GM_NOTES, "text", _long_text("GM notes", "Players never read these."))
    known_as = PartField[str](
        PROFILE,
        "known_as",
        models.CharField(
            "known to players as",
            max_length=NAME_LENGTH,
            blank=True,
            help_text="Such as The Stranger. They get this name until you reveal the true one.",
        ),
    )
    tags = PartField[list[str]](
        PROFILE,
        "tags",
        ArrayField(
            models.CharField(max_length=TAG_LENGTH, blank=True),
            size=MOST_TAGS,
            blank=True,
            default=list,
            help_text="Separate them with commas. Players never see them.",
        ),
    )

    fields = PartField[list[LabelledField]](
        PROFILE,
        "fields",
        LabelledFields(
            "labelled fields",
            blank=True,
            default=list,
            help_text="One to a line, such as “Age: 41”. Players never see them.",
        ),
    )

    class Meta(NamedRow.Meta):
        abstract = True

    def as_subject(self) -> Subject:
        copied = ("id", "campaign_id", "serial", "name", "folded", "searchable", "archived")
        return Subject(kind=self.kind_of_subject(), **{k: getattr(self, k) for k in copied})

    def kind_of_subject(self) -> str:
        return self.subject_kind


class NestedRow(SubjectRow):
    """A subject that can be inside another of its kind. A subclass declares `parent`."""

    parent: Any
    children: Any
    parent_id: str | None

    class Meta(SubjectRow.Meta):
        abstract = True

    def ancestors(self) -> list[Self]:
        """Outermost first."""
        found: list[Self] = []
        row = self
        while (row := row.parent) and len(found) < DEEPEST:
            found.insert(0, row)
        return found

    @classmethod
    def check_together(cls, rows: Sequence[Self]) -> None:
        super().check_together(rows)
        parents = {row.id: row.parent_id for row in rows}
        reached = {row: row.parent_id for row in rows if row.parent_id}
        for _ in range(DEEPEST):
            if not reached:
                return
            if looped := next((row for row, above in reached.items() if above == row.id), None):
                raise Invalid(
                    f"{looped} cannot be inside itself, or inside its own parts.", "parent"
                )
            unread = set(reached.values()) - parents.keys()
            parents |= dict(cls.objects.filter(id__in=unread).values_list("id", "parent"))
            reached = {row: up for row, above in reached.items() if (up := parents.get(above))}
        if reached:
            raise Invalid(f"Pages and places nest at most {DEEPEST} deep.", "parent")
