from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.models import GameRow, NamedRow, unique_name
from campaign.world.cast.models import CastMember, Kind
from standing.awards.models import AWARD


class Gift(NamedRow):
    """The list is the Individual's own, even where the record is their Affiliation's."""

    name_scope = ("target",)

    target = models.ForeignKey(
        CastMember,
        models.DO_NOTHING,
        verbose_name="receiver",
        related_name="gifts",
        limit_choices_to={"kind": Kind.INDIVIDUAL},
    )
    points = models.IntegerField("award", validators=AWARD, help_text="Points, each time.")

    class Meta(NamedRow.Meta):
        constraints = [unique_name("target")]


class Giving(GameRow):
    """One character gave a listed gift once. These are counted, and limit nothing."""

    gift = models.ForeignKey(Gift, models.DO_NOTHING, related_name="givings")
    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")
