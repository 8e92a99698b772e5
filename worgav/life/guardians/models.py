from django.db import models

from campaign.core.characters.models import Character
from campaign.core.journal.models import ShownStep
from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH, DescribedRow, GameRow
from rules.worgav.creation import Faction, LifeForm
from rules.worgav.growth import POOL_SIZES
from rules.worgav.schools import Service
from worgav.champions.tables import split_names


def _pool(name: str) -> models.CharField[str, str]:
    sizes = POOL_SIZES[name]
    told = f"{sizes[0]} to {sizes[-1]} names, separated by commas."
    return models.CharField(f"{name.title()} skills", max_length=LINE_LENGTH, help_text=told)


class Profession(DescribedRow):
    core = _pool("core")
    supporting = _pool("supporting")
    optional = _pool("optional")

    @property
    def pools(self) -> dict[str, list[str]]:
        return {pool: split_names(getattr(self, pool)) for pool in POOL_SIZES}


class Guardian(GameRow):
    """The spirit that outlives each host. A sheet copied from paper gets one when it needs it."""

    character = models.OneToOneField(Character, models.DO_NOTHING, related_name="+")
    alias = models.CharField(max_length=NAME_LENGTH, blank=True)
    faction = models.CharField(
        max_length=30, blank=True, choices=[(each.value, each.label) for each in Faction]
    )
    origin = models.CharField(max_length=NAME_LENGTH, blank=True)
    life_form = models.CharField(
        max_length=12, blank=True, choices=[(each.value, each.label) for each in LifeForm]
    )
    mascot_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    mascot_species = models.CharField(max_length=NAME_LENGTH, blank=True)
    mascot_sex = models.CharField(max_length=NAME_LENGTH, blank=True)
    service = models.CharField(
        max_length=12,
        choices=[(each.value, each.label) for each in Service],
        default=Service.NONE.value,
    )
    profession = models.ForeignKey(
        Profession, models.DO_NOTHING, null=True, blank=True, related_name="+"
    )
    in_creation = models.BooleanField(default=False)

    @property
    def mascot(self) -> str:
        kind = " ".join(filter(None, [self.mascot_sex, self.mascot_species]))
        return ", ".join(filter(None, [self.mascot_name, kind]))


class LifeEvent(GameRow):
    """Something that befell a Champion outside any encounter, as its player may read it."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+", db_index=False)
    headline = models.TextField()
    steps = models.JSONField(default=list, blank=True)
    typed = models.BooleanField(default=False)
    at = models.DateTimeField()
    date = models.CharField(max_length=80)

    shapes = {"steps": list[ShownStep]}

    class Meta(GameRow.Meta):
        indexes = [*GameRow.Meta.indexes, models.Index(fields=["character", "serial"])]
