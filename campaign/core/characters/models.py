from django.db import models

from campaign.core.campaigns.models import Seat
from campaign.core.rows.models import NAME_LENGTH, unique_name
from campaign.core.subjects.models import SubjectKind, SubjectRow


class Character(SubjectRow):
    subject_kind = SubjectKind.CHARACTER
    # NPCs have separate names, so that "this name is in use" cannot reveal one to a player.
    name_scope = ("npc",)

    player = models.ForeignKey(
        Seat,
        models.DO_NOTHING,
        null=True,
        blank=True,
        related_name="characters",
        limit_choices_to={"user__isnull": False},
        help_text="This player sees only what the character knows.",
    )
    race = models.CharField(
        "Race",
        max_length=NAME_LENGTH,
        blank=True,
    )
    culture = models.ForeignKey(
        "campaign.Culture",
        models.DO_NOTHING,
        verbose_name="Culture",
        null=True,
        blank=True,
        related_name="characters",
        help_text="The Culture that they grew up in.",
    )
    # The GM plays it. It can have a sheet and roll dice, but is not in the party.
    npc = models.BooleanField(default=False)

    class Meta(SubjectRow.Meta):
        constraints = [unique_name("npc")]

    def kind_of_subject(self) -> str:
        return SubjectKind.NPC if self.npc else SubjectKind.CHARACTER
