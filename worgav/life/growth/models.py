from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.models import GameRow
from rules.worgav.schools import School
from worgav.champions.models import LearnedSkill


class Course(GameRow):
    """Training that brings `skill` to `level` on day `ends`. It is then deleted.

    With no skill, it records a refusal by `school`, or leaving it. They cannot apply until `ends`.
    """

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")
    skill = models.ForeignKey(
        LearnedSkill, models.DO_NOTHING, null=True, blank=True, related_name="+"
    )
    school = models.CharField(max_length=20, blank=True)
    level = models.SmallIntegerField(default=1)
    ends = models.BigIntegerField()

    @property
    def place(self) -> str:
        return School(self.school).label if self.school else ""
