from django.contrib.postgres.indexes import GinIndex
from django.contrib.postgres.search import SearchVector
from django.db import models

from campaign.core.refusals import Invalid
from campaign.core.rows.models import NAME_LENGTH, GameRow

NOTE_LENGTH = 5_000
WORDS = SearchVector("words", config="simple")


class Jotting(GameRow):
    text = models.TextField(max_length=NOTE_LENGTH)
    # When and where it was jotted, as those were then written.
    date = models.CharField(max_length=80)
    game_session = models.PositiveIntegerField(null=True, blank=True)
    place = models.CharField(max_length=NAME_LENGTH, blank=True)
    # The text's words, as a search compares them.
    words = models.TextField(blank=True)

    class Meta(GameRow.Meta):
        verbose_name = "note"
        indexes = [
            *GameRow.Meta.indexes,
            models.Index(fields=["campaign", "game_session", "serial"]),
            GinIndex(WORDS, name="jotting_words"),
        ]

    def clean(self) -> None:
        if not self.text.strip():
            raise Invalid("Type a note first.", "text")
        if len(self.text) > NOTE_LENGTH:
            raise Invalid(f"A note holds at most {NOTE_LENGTH:,} characters.", "text")
