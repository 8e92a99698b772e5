from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.models import REQUEST_KEY_LENGTH
from campaign.core.rows import names
from campaign.core.rows.bounds import between
from campaign.core.rows.keys import KEY_LENGTH
from campaign.core.rows.models import NAME_LENGTH, GameRow, ListedRow
from rules.worgav.hibernation import FELL, USUAL_STRENGTH
from worgav.domains.models import Ally, Domain, Holding, Member

USUAL_MINUTES = 60
WEEK_MINUTES = 7 * 24 * 60
MOST_STRENGTH = 100
STRENGTH = "How hard it is to fight them off: 2 is a nuisance, 3 a fair fight, 7 overwhelming."


class Pace(GameRow):
    """How often the campaign's domains tick. There is no row until the GM changes it."""

    minutes = models.IntegerField(default=USUAL_MINUTES, validators=between(1, WEEK_MINUTES))
    paused = models.BooleanField(default=False)

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign"], name="pace_once")]


class Foe(models.Model):
    domain = models.ForeignKey(Domain, models.DO_NOTHING, related_name="+")
    enemy = models.CharField(
        max_length=NAME_LENGTH,
        help_text="Players learn this name only if their lookouts identify the enemy.",
    )
    strength = models.IntegerField(
        default=USUAL_STRENGTH, validators=between(1, MOST_STRENGTH), help_text=STRENGTH
    )

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.enemy} against {self.domain}"

    def clean(self) -> None:
        self.enemy = names.tidy(self.enemy)


class Threat(Foe, ListedRow):
    """An enemy who keeps searching for a domain."""

    chance = models.IntegerField(
        "% chance each tick",
        default=1,
        validators=between(1, 100),
        help_text=(
            "The chance that they search nearby. If the domain then fails to hide, they attack."
        ),
    )

    class Meta(ListedRow.Meta):
        pass


class Raid(Foe, GameRow):
    """An attack. The AI answers it if the domain has been hibernating since its time."""

    at = models.DateTimeField()
    answered = models.BooleanField(default=False)

    class Meta(GameRow.Meta):
        indexes = [
            *GameRow.Meta.indexes,
            models.Index(fields=["at"], condition=models.Q(answered=False), name="raid_coming"),
        ]


class Account(GameRow):
    """The story of one tick, as the domain's players may read it. A quiet tick has none."""

    domain = models.ForeignKey(Domain, models.DO_NOTHING, related_name="+", db_index=False)
    number = models.PositiveIntegerField()
    at = models.DateTimeField()
    story = models.TextField()
    attacked = models.BooleanField(default=False)
    identified = ArrayField(models.CharField(max_length=NAME_LENGTH), default=list, blank=True)

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["domain", "number"], name="tick_once")]


class Doubt(GameRow):
    """A loss or a death that waits for the GM."""

    domain = models.ForeignKey(Domain, models.DO_NOTHING, related_name="+")
    holding = models.ForeignKey(Holding, models.DO_NOTHING, related_name="+")
    why = models.CharField(max_length=60)

    class Meta(GameRow.Meta):
        verbose_name = "possible loss"

    @property
    def one_of_several(self) -> bool:
        return self.why == FELL and self.holding.count > 1

    @property
    def at_stake(self) -> str:
        if self.one_of_several:
            return f"one of {self.holding}"
        count = self.holding.count
        return f"{self.holding} (all {count:,})" if count > 1 else str(self.holding)


# The models below are not game rows. They follow real time, and the journal and undo ignore them.


class State(models.TextChoices):
    COMMANDED = "commanded", "A Champion is here"
    DELEGATED = "delegated", "An ally is in command"
    HIBERNATING = "hibernating", "Hibernating"


class Vigil(models.Model):
    """A domain's state and tick count. All but `failed_at` is written under the campaign's lock."""

    domain = models.OneToOneField(Domain, models.CASCADE, primary_key=True, related_name="vigil")
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    # As its players were last told.
    state = models.CharField(max_length=12, choices=State)
    ticks = models.PositiveIntegerField(default=0)
    # The count when it last woke. Players get this one, so a quiet tick refreshes no page.
    told = models.PositiveIntegerField(default=0)
    # The next tick is due one interval after this.
    since = models.DateTimeField(default=timezone.now)
    # When its state last changed, or it was restored. A raid from before then waits for the GM.
    changed_at = models.DateTimeField(null=True, default=timezone.now)
    failed_at = models.DateTimeField(null=True)
    # From the last "Tick now", so that a double tap counts once. A quiet tick has no entry.
    request_key = models.CharField(max_length=REQUEST_KEY_LENGTH, blank=True)
    entry = models.CharField(max_length=KEY_LENGTH, blank=True)

    # After a restore the count carries on, and the next tick is a whole interval away.
    exported = True
    unexported = ("since", "changed_at", "failed_at", "request_key", "entry")

    def __str__(self) -> str:
        return f"{self.domain_id} after {self.ticks} ticks"


class Command(models.Model):
    """An ally is managing the domain, until they hand it back or go away."""

    ally = models.OneToOneField(Ally, models.CASCADE, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return self.ally_id


class Bookmark(models.Model):
    """How many of the domain's ticks a Champion's player has read about."""

    member = models.OneToOneField(Member, models.CASCADE, primary_key=True, related_name="bookmark")
    ticks = models.PositiveIntegerField()

    exported = True

    def __str__(self) -> str:
        return f"{self.member_id} at tick {self.ticks}"
