from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaign.core.rows.bounds import between
from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH, TEXT_LENGTH, GameRow
from rules.steps import listed
from rules.worgav.gear import MOST_CREDITS, in_credits
from rules.worgav.supply import checklist
from worgav.champions.models import MOST_XP
from worgav.domains.models import Domain
from worgav.domains.supply.models import Hub


class Status(models.TextChoices):
    ASSIGNED = "assigned"
    UNDERWAY = "underway"
    ACCOMPLISHED = "accomplished"
    FAILED = "failed"
    ABANDONED = "abandoned"


OPEN = (Status.ASSIGNED, Status.UNDERWAY)


class Mission(GameRow):
    domain = models.ForeignKey(Domain, models.DO_NOTHING, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH)
    kind = models.CharField(max_length=LINE_LENGTH, blank=True)
    briefing = models.TextField(max_length=TEXT_LENGTH, blank=True)
    assigned_by = models.CharField(max_length=NAME_LENGTH)
    status = models.CharField(max_length=12, choices=Status, default=Status.ASSIGNED)

    # What each Champion gets. Nothing is paid until the GM confirms it, and they may change it.
    reward_credits = models.BigIntegerField(default=0, validators=between(0, MOST_CREDITS))
    reward_xp = models.BigIntegerField(default=0, validators=between(0, MOST_XP))
    paid = models.BooleanField(default=False)

    # A Deep Space mission sets out from a hub. `drawn` has the provisions taken there since.
    hub = models.ForeignKey(Hub, models.DO_NOTHING, null=True, blank=True, related_name="+")
    drawn = ArrayField(models.CharField(max_length=20), default=list, blank=True)
    life_support = models.BooleanField(default=False)

    # Players are never sent `sealed_orders`. Opening them copies the text into `opened_orders`.
    sealed_orders = models.TextField(max_length=TEXT_LENGTH, blank=True)
    opened_orders = models.TextField(max_length=TEXT_LENGTH, blank=True)

    def __str__(self) -> str:
        return f"“{self.name}”"

    @property
    def reward(self) -> str:
        parts = {
            in_credits(self.reward_credits): self.reward_credits,
            f"{self.reward_xp:,} XP": self.reward_xp,
        }
        return listed([words for words, amount in parts.items() if amount])

    @property
    def checklist(self) -> dict[str, bool]:
        if not self.hub_id:
            return {}
        sealed = bool(self.sealed_orders)
        return checklist(self.drawn, life_support=self.life_support, sealed=sealed)
