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
    games = ArrayField(models.CharField(max_length=20, choices=Game))
    version = models.PositiveIntegerField(default=1)
    # The last serial given to a row or journal entry, so it moves with every write.
    serial = models.BigIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)
    # From then on it is hidden from everybody, and nothing happens in it.
    deleted_at = models.DateTimeField(null=True, blank=True)

    exported = True
    unexported = ("id", "created_at", "deleted_at")

    def __str__(self) -> str:
        return self.name

    def plays(self, game: Game | None) -> bool:
        """`None` stands for what every game shares."""
        return game is None or game in self.games

    def id_of(self, key: str) -> str:
        return self.id + key

    def ids_of(self, keys: Mapping[str, str]) -> dict[str, str]:
        return {name: self.id_of(key) for name, key in keys.items()}


# Of any row with a campaign.
UNDELETED = models.Q(campaign__deleted_at=None)


class Seat(CampaignRow):
    """A place at the table. Game rows refer to it, never to the account, which can leave."""

    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="seats")
    name = models.CharField(max_length=NAME_LENGTH)
    role = models.CharField(max_length=10, choices=Role)
    # The campaign's own GM, whom a co-GM cannot remove.
    is_owner = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=1)
    # A digest of each section of what this seat knows, kept by the write path for cheap polls.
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
    """The request that opened a campaign, so that a double tap opens one."""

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
