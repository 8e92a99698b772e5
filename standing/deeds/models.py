from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaign.core.characters.models import Character
from campaign.core.refusals import Invalid
from campaign.core.rows import names
from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH, GameRow, NamedRow
from campaign.world.cast.models import CastMember
from campaign.world.places.models import Location
from rules.standing.witness import (
    Circumstances,
    Conduct,
    Factor,
    KnownAs,
    Scenario,
    Severity,
    TimeOfDay,
    modifiers,
    plain_sum,
)
from rules.steps import counted


def _one_of(factors: type[Factor]) -> models.CharField[str, str]:
    return models.CharField(max_length=20, choices=[(f.value, f.label) for f in factors])


class Surroundings(GameRow):
    scenario = _one_of(Scenario)
    time = _one_of(TimeOfDay)
    creatures = models.PositiveIntegerField()

    class Meta(GameRow.Meta):
        abstract = True


class Conditions(Surroundings):
    """The scene's time and crowd, as the GM last set them. They apply until the next deed."""

    # The serial of the entry that set them.
    touched = models.BigIntegerField()

    class Meta(Surroundings.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign"], name="conditions_once")]


class Deed(Surroundings):
    """One secret deed and its roll. It is never edited, since later deeds' odds depend on it."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")
    location = models.ForeignKey(Location, models.DO_NOTHING, related_name="deeds", db_index=False)
    deed_type = models.CharField(max_length=NAME_LENGTH)
    folded = models.TextField(blank=True)
    severity = _one_of(Severity)
    actions = ArrayField(_one_of(Conduct), blank=True)
    reputation = _one_of(KnownAs)
    note = models.CharField(max_length=LINE_LENGTH, blank=True)
    date = models.CharField(max_length=80)

    earlier = models.PositiveIntegerField()
    probability = models.PositiveSmallIntegerField()
    roll = models.PositiveSmallIntegerField(blank=True)
    witnessed = models.BooleanField(default=False)

    class Meta(Surroundings.Meta):
        indexes = [
            *GameRow.Meta.indexes,
            models.Index(fields=["location", "character", "folded", "serial"]),
        ]

    def __str__(self) -> str:
        return self.in_words(self.character.name, self.location.name)

    def in_words(self, who: str, where: str) -> str:
        return f"{who}’s {self.deed_type} at {where}"

    def clean(self) -> None:
        self.deed_type, self.folded = names.tidy(self.deed_type), names.fold(self.deed_type)
        if len(self.folded) > 4 * NAME_LENGTH:
            raise Invalid("This is too long.", "deed_type")

    @property
    def circumstances(self) -> Circumstances:
        return Circumstances(
            Scenario(self.scenario),
            TimeOfDay(self.time),
            Severity(self.severity),
            frozenset(map(Conduct, self.actions)),
            self.creatures,
            KnownAs(self.reputation),
        )

    @property
    def by_house_rule(self) -> bool:
        """Whether repeats, the floor or the cap made it differ from the book's plain sum."""
        return self.probability != plain_sum(self.circumstances)

    @property
    def particulars(self) -> list[str]:
        """What went into the probability, in a few words each."""
        how = self.circumstances
        repeats = [counted(self.earlier, "earlier deed")] if self.earlier else []
        return [how.scenario.label, *(label for label, _ in modifiers(how)), *repeats]


class OpenDeed(GameRow):
    """Keeps a witnessed deed in Loose ends, until the GM closes it."""

    deed = models.OneToOneField(Deed, models.DO_NOTHING, related_name="open")


class Witness(GameRow):
    deed = models.ForeignKey(Deed, models.DO_NOTHING, related_name="witnesses", db_index=False)
    member = models.ForeignKey(CastMember, models.DO_NOTHING, related_name="+")

    class Meta(GameRow.Meta):
        verbose_name_plural = "witnesses"
        constraints = [models.UniqueConstraint(fields=["deed", "member"], name="witness_once")]


class Course(models.TextChoices):
    """What the GM may do with a witnessed deed."""

    HOLD = "hold", "Hold"
    BLACKMAIL = "blackmail", "Blackmail"
    RUMOR = "rumor", "Rumor"
    INFORM = "inform", "Inform factions"
    TITLE = "title", "Shamed Title"


class Consequence(GameRow):
    """One step that the GM has taken with a deed, such as blackmail or a rumor."""

    deed = models.ForeignKey(Deed, models.DO_NOTHING, related_name="consequences")
    step = models.CharField(max_length=10, choices=Course)
    summary = models.TextField()
    # Who was told what, as a sentence. Blank if nobody was.
    telling = models.TextField(blank=True)
    date = models.CharField(max_length=80)


class DeedGroup(NamedRow):
    """Deed types that are alike enough to count as repeats of one another."""

    deed_types = models.TextField(
        max_length=2_000, help_text="Type one on each line. The group's own name is included too."
    )

    @property
    def members(self) -> set[str]:
        return {names.fold(line) for line in (self.name, *self.deed_types.splitlines())} - {""}
