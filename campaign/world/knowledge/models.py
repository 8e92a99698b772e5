"""The first three models record what the GM revealed. The rest are worked out from them.

Players are only ever shown the rest, so nothing hidden can reach them by a side door.
"""

from typing import Any

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models

from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.core.rows.keys import ID_LENGTH, KEY_LENGTH
from campaign.core.rows.models import NAME_LENGTH, GameRow
from campaign.core.subjects.models import Subject, SubjectKind


class Acquaintance(GameRow):
    """What the GM has told a character of one subject."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")
    subject = models.ForeignKey(Subject, models.DO_NOTHING, related_name="+", db_index=False)
    # Whether they have its description and main picture, and the game date on which they got them.
    revealed = models.BooleanField(default=False)
    date = models.CharField(max_length=80, blank=True)
    # What they call it. Blank stands for its known name or, if it has none, its true name.
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    # What they called it before. Links that were typed with those names still work for them.
    former_names = ArrayField(models.CharField(max_length=NAME_LENGTH), default=list, blank=True)

    class Meta(GameRow.Meta):
        constraints = [
            models.UniqueConstraint(fields=["subject", "character"], name="acquaintance_once")
        ]


class Reveal(GameRow):
    """A character knows one secret, picture, tie or other `Knowable` thing."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")
    # The thing's key. The action reads the thing, so undoing its creation takes this with it.
    thing = models.CharField(max_length=KEY_LENGTH, db_collation="C")
    date = models.CharField(max_length=80)

    class Meta(GameRow.Meta):
        constraints = [
            models.UniqueConstraint(fields=["campaign", "thing", "character"], name="reveal_once")
        ]


class Mention(GameRow):
    """A message gave a character a subject's name."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")
    subject = models.ForeignKey(Subject, models.DO_NOTHING, related_name="+", db_index=False)

    class Meta(GameRow.Meta):
        constraints = [
            models.UniqueConstraint(fields=["subject", "character"], name="mention_once")
        ]


def _loose(to: type[models.Model], **options: Any) -> Any:
    """These rows are brought up to date last, so for a moment one may name a row that has gone."""
    options = {"db_index": False, **options}
    return models.ForeignKey(
        to, models.DO_NOTHING, related_name="+", db_constraint=False, **options
    )


class Projected(models.Model):
    """A row that `refreshing.py` works out. It is outside the journal and the export."""

    # The character's id, followed by the key of what they know.
    id = models.CharField(primary_key=True, max_length=ID_LENGTH + KEY_LENGTH, db_collation="C")
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    character: models.ForeignKey[Any, Character] = _loose(Character)
    # Of all that the player can read of this row.
    digest = models.BigIntegerField()

    character_id: str
    exported = False

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.id


class KnownSubject(Projected):
    """A subject, as one character knows it. With no row, they do not know that it exists."""

    subject: models.ForeignKey[Any, Subject] = _loose(Subject, db_index=True)
    kind = models.CharField(max_length=12, choices=SubjectKind)
    name = models.CharField(max_length=NAME_LENGTH)
    searchable = models.TextField()
    former_names = ArrayField(models.CharField(max_length=NAME_LENGTH), default=list)
    # False where they have only heard its name, such as with a tier or a secret.
    revealed = models.BooleanField()
    date = models.CharField(max_length=80, blank=True)

    subject_id: str

    class Meta:
        indexes = [
            models.Index(fields=["character", "searchable"]),
            models.Index(fields=["character", "kind", "searchable"]),
            # For a player with several characters.
            models.Index(fields=["campaign", "searchable"]),
        ]


class Fact(Projected):
    """One description, secret, picture, tie or other `Knowable` thing, as a character knows it."""

    kind = models.CharField(max_length=20)
    thing = models.CharField(max_length=KEY_LENGTH, db_collation="C")
    # Whose page it is on, if anybody's. A tie or a pin also has another end.
    subject: models.ForeignKey[Any, Subject | None] = _loose(Subject, null=True)
    other: models.ForeignKey[Any, Subject | None] = _loose(Subject, null=True)
    # For ordering alone. Its gaps would show hidden rows, so players never see it.
    serial = models.BigIntegerField()
    date = models.CharField(max_length=80, blank=True)
    # Markdown. A link that works for them is `[[key\|label]]`, and any other is just its label.
    text = models.TextField(blank=True)
    # The keys of those links.
    links = ArrayField(models.CharField(max_length=KEY_LENGTH), default=list)
    # The keys of the pictures that are in the text.
    pictures = ArrayField(models.CharField(max_length=KEY_LENGTH), default=list)
    # Whatever else its `Knowable` gives.
    details = models.JSONField(default=dict)

    subject_id: str | None
    other_id: str | None

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "thing"]),
            models.Index(fields=["subject", "character"]),
            models.Index(fields=["other", "character"]),
            models.Index(fields=["character", "kind", "thing"]),
            GinIndex(fields=["links"]),
            GinIndex(fields=["pictures"]),
        ]

    @property
    def page_id(self) -> str:
        """`subject_id`, for the kinds of thing that always have one."""
        assert self.subject_id
        return self.subject_id


class KnowledgeDigest(Projected):
    """All of one character's digests, XORed, so a write costs the same however much they know."""
