from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.models import TEXT_LENGTH, NamedRow, unique_name


class Title(NamedRow):
    name_scope = ("character_id",)

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="titles")
    shamed = models.BooleanField("Shamed Title", default=False)
    known = models.BooleanField("the player knows", default=False)
    gm_notes = models.TextField("GM notes", max_length=TEXT_LENGTH, blank=True)

    class Meta(NamedRow.Meta):
        constraints = [unique_name("character")]
