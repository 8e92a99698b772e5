from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows import names
from campaign.core.rows.bounds import between, choices_of
from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH, GameRow
from campaign.world.cast.models import CastMember
from rules.reputation.ratings import HIGHEST, MOST_STEPS, Cause, Change, Rating, Type

TYPE_CHOICES = choices_of(Type)

# A character's id, then a cast member's id or else a folded name.
Pairing = tuple[str, str | None, str]


def pairing_of(character_id: str, target_id: str | None, name: str) -> Pairing:
    return character_id, target_id, "" if target_id else names.fold(name)


class PairedRow(GameRow):
    """About one character and one target: a cast member, or else a name as it was typed."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")
    target = models.ForeignKey(
        CastMember, models.DO_NOTHING, null=True, blank=True, related_name="+"
    )
    target_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    folded = models.TextField(blank=True)

    class Meta(GameRow.Meta):
        abstract = True

    def clean(self) -> None:
        self.target_name = "" if self.target_id else names.tidy(self.target_name)
        self.folded = names.fold(self.target_name)

    @property
    def pairing(self) -> Pairing:
        return pairing_of(self.character_id, self.target_id, self.target_name)

    @property
    def whom(self) -> str:
        return self.target.name if self.target else self.target_name


class Reputation(PairedRow):
    """One character's rating with one target. Unlike Standing, members do not share it."""

    type = models.CharField(max_length=6, choices=TYPE_CHOICES)
    rating = models.SmallIntegerField(validators=between(0, HIGHEST))
    hidden = models.BooleanField(default=False)
    # The name that its player reads, where a typed name has a disguise or has since changed.
    known_as = models.CharField(max_length=NAME_LENGTH, blank=True)

    class Meta(PairedRow.Meta):
        verbose_name = "Reputation entry"
        constraints = [
            models.UniqueConstraint(
                fields=["character", "target", "folded"],
                nulls_distinct=False,
                name="reputation_once",
            )
        ]

    @property
    def value(self) -> Rating:
        return Rating(Type(self.type), self.rating)


class Event(PairedRow):
    """One line of an entry's history or, while it is `saved`, a note for the next review."""

    # Blank where the rating was set by hand.
    cause = models.CharField(max_length=11, blank=True, choices=choices_of(Cause))
    steps = models.SmallIntegerField(default=1, validators=between(1, MOST_STEPS))
    note = models.CharField(max_length=LINE_LENGTH, blank=True)
    date = models.CharField(max_length=80)
    saved = models.BooleanField(default=False)
    # What it did, in words: "Renown 1 → Renown 2".
    outcome = models.CharField(max_length=80, blank=True)

    class Meta(PairedRow.Meta):
        indexes = [
            *PairedRow.Meta.indexes,
            models.Index(fields=["campaign"], condition=models.Q(saved=True), name="event_saved"),
        ]

    def __str__(self) -> str:
        what = str(self.change) if self.cause else "Set by hand"
        return f"{what} — {self.note}" if self.note else what

    @property
    def change(self) -> Change:
        return Change(Cause(self.cause), self.steps)
