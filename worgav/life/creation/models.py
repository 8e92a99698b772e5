from enum import StrEnum

from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.bounds import one_of
from campaign.core.rows.models import GameRow
from rules.worgav.schools import Pupil, School


class Stage(StrEnum):
    """What creation asks for next."""

    GUARDIAN = "guardian"
    FACTION = "faction"
    MASCOT = "mascot"
    AGE = "age"
    ABILITIES = "abilities"
    POOL = "pool"
    HOST = "host"
    TRAINING = "training"
    TERM = "term"
    SKILL = "skill"
    PECULIARITY = "peculiarity"
    GEAR = "gear"
    DONE = "done"

    @property
    def step(self) -> int:
        """Its number among the book's eleven steps. Steps 1 and 6 ask for nothing."""
        return (2, 3, 4, 5, 7, 7, 8, 9, 10, 10, 10, 11, 11)[list(Stage).index(self)]


class Walk(GameRow):
    """Where one character's creation has got to. Each step writes its results to the sheet."""

    character = models.OneToOneField(Character, models.DO_NOTHING, related_name="+")
    stage = models.CharField(max_length=12, choices=one_of(Stage), default=Stage.GUARDIAN.value)
    age = models.SmallIntegerField(default=0)
    # The abilities as they were rolled, and the points that their halves made.
    rolled = ArrayField(models.SmallIntegerField(), default=list, blank=True)
    pool = models.SmallIntegerField(default=0)
    track = models.CharField(max_length=20, choices=one_of(School), blank=True)
    # The age that schooling has reached, and the school of each term so far.
    reached = models.SmallIntegerField(default=0)
    attended = ArrayField(
        models.CharField(max_length=20, choices=one_of(School)), default=list, blank=True
    )
    # Skills that are earned and not yet chosen. Before any term, it is a Protégé's one.
    picks = models.SmallIntegerField(default=0)

    @property
    def pupil(self) -> Pupil:
        return Pupil(self.age, School(self.track), self.reached, list(map(School, self.attended)))

    @property
    def school(self) -> School:
        """Where the skills that are to be chosen come from."""
        return School(self.attended[-1] if self.attended else self.track)
