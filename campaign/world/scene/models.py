from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.models import GameRow
from campaign.world.cast.models import CastMember
from campaign.world.places.models import Location

MOST_PRESENT = 60
# Databases and exports store these models under this label.
APP_LABEL = "standing"


class Scene(GameRow):
    """Where play is now. A campaign has one, and no row until a place is first picked."""

    location = models.ForeignKey(
        Location, models.DO_NOTHING, null=True, blank=True, related_name="+"
    )

    class Meta(GameRow.Meta):
        app_label = APP_LABEL
        constraints = [models.UniqueConstraint(fields=["campaign"], name="scene_once")]


class Presence(GameRow):
    """One of the cast is in the scene."""

    member = models.OneToOneField(CastMember, models.DO_NOTHING, related_name="presence")

    class Meta(GameRow.Meta):
        app_label = APP_LABEL


class Absence(GameRow):
    """A character is elsewhere. The rest of the party is in the scene."""

    character = models.OneToOneField(Character, models.DO_NOTHING, related_name="absence")

    class Meta(GameRow.Meta):
        app_label = APP_LABEL
