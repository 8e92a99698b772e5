from collections.abc import Mapping

from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaign.core.accounts.models import User
from campaign.core.rows.keys import KEY_LENGTH, new_key
from campaign.core.rows.models import NAME_LENGTH, CampaignRow


class Game(models.TextChoices):
    CODEX = "codex", "The Codex: Standing, Praise and Blowback, witnesses"
    REPUTATION = "reputation", "Reputation: Renown and Infamy ratings"
    BASE = "base", "The Base System"
    WORGAV = "worgav", "Worgav"


class Role(models.TextChoices):
    GM = "gm", "GM"
    PLAYER = "player", "Player"


class Campaign(models.Model):
    id = models.CharField(
        primary_key=True, max_length=KEY_LENGTH, default=new_key, db_collation="C"
    )
    name = models.CharField(max_length=NAME_LENGTH)
    games = ArrayField(models.CharField(max_length=20, choices=Game), blank=True)
    version = models.PositiveIntegerField(default=1)
    # The last serial given to a row or journal entry. Every write increases it.
    serial = models.BigIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)
    # Once this is set, nobody can see the campaign and its jobs do not run.
    deleted_at = models.DateTimeField(null=True, blank=True)

    exported = True
    unexported = ("id", "created_at", "deleted_at")

    def __str__(self) -> str:
        return self.name

    def plays(self, game: Game | None) -> bool:
        """`None` means a feature that belongs to no one game, and is always on."""
        return game is None or game in self.games

    def id_of(self, key: str) -> str:
        return self.id + key

    def ids_of(self, keys: Mapping[str, str]) -> dict[str, str]:
        return {name: self.id_of(key) for name, key in keys.items()}


# A filter for any model with a `campaign`: it leaves out deleted campaigns.
UNDELETED = models.Q(campaign__deleted_at=None)


class Seat(CampaignRow):
    """A membership. Game rows refer to it and not to the account, so that people can leave."""

    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="seats")
    name = models.CharField(max_length=NAME_LENGTH)
    role = models.CharField(max_length=10, choices=Role)
    # True for the main GM, whom a co-GM cannot remove.
    is_owner = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=1)
    # A hash of each section of this seat's player page. Writes update it, and polls compare it.
    digests = models.JSONField(default=dict)

    unexported = ("user", "digests")

    class Meta(CampaignRow.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign", "user"], name="seat_once")]

    def __str__(self) -> str:
        return self.name

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM

    @property
    def title(self) -> str:
        return "Co-GM" if self.is_gm and not self.is_owner else self.get_role_display()


class Opening(models.Model):
    """The request that created a campaign, kept so that a double tap creates only one."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="+")
    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    request_key = models.TextField()
    inputs = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "request_key"], name="opening_once_per_request")
        ]

    def __str__(self) -> str:
        return self.request_key
