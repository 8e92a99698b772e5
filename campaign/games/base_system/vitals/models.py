from dataclasses import fields

from django.db import models
from django.db.models import Q

from campaign.core.characters.models import Character
from campaign.core.rows.models import GameRow
from campaign.world.cast.models import CastMember
from rules.base_system.vitals import Body


class Vitals(GameRow):
    """The `Body` of a character or of an Individual."""

    character = models.OneToOneField(
        Character, models.DO_NOTHING, null=True, blank=True, related_name="vitals"
    )
    individual = models.OneToOneField(
        CastMember, models.DO_NOTHING, null=True, blank=True, related_name="vitals"
    )
    most_stamina = models.PositiveSmallIntegerField()
    most_critical = models.PositiveSmallIntegerField()
    stamina = models.PositiveSmallIntegerField()
    critical = models.PositiveSmallIntegerField()
    breaking = models.PositiveBigIntegerField(default=0)
    penalties = models.PositiveBigIntegerField(default=0)
    conditions = models.JSONField(default=dict, blank=True)

    shapes = {"conditions": dict[str, int | None]}

    class Meta(GameRow.Meta):
        verbose_name = "record of Stamina and Critical Points"
        verbose_name_plural = "records of Stamina and Critical Points"
        constraints = [
            models.CheckConstraint(
                condition=Q(character=None) ^ Q(individual=None), name="vitals_of_one"
            )
        ]

    def __str__(self) -> str:
        return self.owner.name

    @property
    def owner(self) -> Character | CastMember:
        owner = self.character or self.individual
        assert owner
        return owner

    @property
    def body(self) -> Body:
        return Body(**{field.name: getattr(self, field.name) for field in fields(Body)})

    def become(self, body: Body) -> None:
        vars(self).update(vars(body))
