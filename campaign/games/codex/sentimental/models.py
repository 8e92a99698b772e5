from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.bounds import choices_of
from campaign.core.rows.models import DescribedRow, GameRow, unique_name
from rules.codex.sentimental import Item, LineKind


class SentimentalItem(DescribedRow):
    name_scope = ("character_id",)

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")
    kind = models.CharField(
        max_length=10,
        choices=choices_of(Item),
        default=Item.WEAPON.value,
        help_text="A Weapon grows in three lines. Armor and Accessories grow in one.",
    )

    class Meta(DescribedRow.Meta):
        verbose_name = "Sentimental item"
        constraints = [unique_name("character")]


class SentimentalLine(GameRow):
    """A row for each line, so that undoing one line's gain leaves the other lines alone."""

    item = models.ForeignKey(SentimentalItem, models.DO_NOTHING, related_name="lines")
    line = models.CharField(max_length=6, choices=choices_of(LineKind))
    value = models.PositiveIntegerField(default=0)

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["item", "line"], name="sentimental_line")]
