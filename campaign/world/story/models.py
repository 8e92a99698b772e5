from django.db import models

from campaign.core.rows.models import NAME_LENGTH, TEXT_LENGTH, GameRow
from rules.calendar import act_name


class StoryAct(GameRow):
    """An act of the story. The last is the current one. Act I has no row until it needs one."""

    number = models.PositiveIntegerField()
    title = models.CharField(max_length=NAME_LENGTH, blank=True)

    class Meta(GameRow.Meta):
        verbose_name = "act"
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="act_once")]

    def __str__(self) -> str:
        return act_name(self.number)

    @property
    def since(self) -> int:
        """The serial at which the act began. Rows from here until the next act belong to it."""
        return self.serial if self.number > 1 else 0


class GameSession(GameRow):
    """One evening of play. Only the latest can be open."""

    number = models.PositiveIntegerField()
    act_number = models.PositiveIntegerField()
    opened_at = models.DateTimeField()
    # Game dates, as they were then written. The second is blank while it is open.
    opened_on = models.CharField(max_length=80)
    closed_on = models.CharField(max_length=80, blank=True)

    class Meta(GameRow.Meta):
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="game_session_once")
        ]

    def __str__(self) -> str:
        return f"Game session {self.number}"

    @property
    def is_open(self) -> bool:
        return not self.closed_on


class WriteUp(GameRow):
    """A game session's notes and recap. A separate row, so that closing can be undone alone."""

    game_session = models.OneToOneField(GameSession, models.DO_NOTHING, related_name="write_up")
    title = models.CharField(max_length=NAME_LENGTH, blank=True)
    gm_notes = models.TextField(max_length=TEXT_LENGTH, blank=True)
    recap = models.TextField(max_length=TEXT_LENGTH, blank=True)
    # Whether players see the title and the recap.
    shared = models.BooleanField(default=False)
