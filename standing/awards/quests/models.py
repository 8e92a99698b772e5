from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.models import LINE_LENGTH, GameRow, unique_name
from campaign.core.subjects.models import SubjectKind, SubjectRow
from campaign.world.calendar.models import SEASON_CHOICES
from campaign.world.cast.models import CastMember
from rules.calendar import Season
from standing.awards.models import AWARD


class Quest(SubjectRow):
    subject_kind = SubjectKind.QUEST
    name_scope = ("target",)

    target = models.ForeignKey(
        CastMember,
        models.DO_NOTHING,
        verbose_name="for",
        related_name="quests",
        help_text="Whose record it moves. A member's quest moves their Affiliation's.",
    )
    points = models.IntegerField("award", validators=AWARD, help_text="Points, each time.")
    season = models.CharField(
        "gathering season",
        max_length=6,
        choices=SEASON_CHOICES,
        blank=True,
        help_text="A gathering quest repeats once a month in this season. Blank is once only.",
    )
    rewards = models.CharField(
        "other rewards",
        max_length=LINE_LENGTH,
        blank=True,
        help_text="Received only on a character's first completion.",
    )

    class Meta(SubjectRow.Meta):
        constraints = [unique_name("target")]

    @property
    def gathered_in(self) -> Season | None:
        return Season(self.season) if self.season else None


class Completion(GameRow):
    """One character handed in a quest. It keeps its date as it was then called."""

    quest = models.ForeignKey(Quest, models.DO_NOTHING, related_name="completions")
    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")
    month_number = models.BigIntegerField()
    date = models.CharField(max_length=80)
    overridden = models.BooleanField(default=False)
