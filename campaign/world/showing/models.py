from django.db import models

from campaign.core.accounts.models import User
from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.core.rows.keys import KEY_LENGTH, new_key
from campaign.core.rows.models import NAME_LENGTH, GameRow
from campaign.core.subjects.models import Subject
from campaign.world.pictures.models import Picture


class Showing(GameRow):
    """What is on show to one character. With no character, it is for the rest and the screen."""

    character = models.ForeignKey(
        Character, models.DO_NOTHING, null=True, blank=True, related_name="+"
    )
    # The page that is shown, or the one that the picture is on.
    subject = models.ForeignKey(Subject, models.DO_NOTHING, related_name="+")
    picture = models.ForeignKey(Picture, models.DO_NOTHING, null=True, blank=True, related_name="+")

    class Meta(GameRow.Meta):
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "character"], name="showing_once", nulls_distinct=False
            )
        ]

    @property
    def shown_id(self) -> str:
        return self.picture_id or self.subject_id


class ScreenLink(models.Model):
    """Opens the table screen. As with an API token, only the hash of its secret is stored."""

    id = models.CharField(primary_key=True, max_length=KEY_LENGTH, default=new_key)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    # It works for as long as this account is a GM of the campaign.
    maker = models.ForeignKey(User, models.CASCADE, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    exported = False

    def __str__(self) -> str:
        return self.name
