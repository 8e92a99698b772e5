from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.models import Entry
from campaign.core.rows import names
from campaign.core.rows.bounds import between, choices_of
from campaign.core.rows.keys import ID_LENGTH, KEY_LENGTH
from campaign.core.rows.models import NAME_LENGTH, TEXT_LENGTH, GameRow, ListedRow
from campaign.core.subjects.models import Subject
from rules.calendar import LAST_YEAR, Reckoning
from rules.recurrence import Repeat, Schedule
from rules.reshaping import MOST_MONTHS
from rules.years import Written

MOST_APART, MOST_TIMES = 10_000, 100_000
# More than any month has, with its festivals and leap days.
_DAYS = 10_000

REPEATS = ~Q(repeat=Repeat.ONCE.value)


def place_of(date: Written) -> int:
    """One number that sorts as the date does, whatever the calendar."""
    year, month, day = date
    return (year * (MOST_MONTHS + 1) + month) * _DAYS + day


class Event(ListedRow):
    """It holds a date and no day number, so it stays on that date when today's is corrected."""

    name = models.CharField(max_length=NAME_LENGTH)
    year = models.IntegerField(validators=between(-LAST_YEAR, LAST_YEAR))
    month = models.IntegerField(
        validators=between(1, MOST_MONTHS), help_text="Its place in the year, from 1."
    )
    day = models.IntegerField(
        validators=between(1, _DAYS - 1),
        help_text="A festival's days are numbered on from those of the month before it.",
    )
    place = models.BigIntegerField(default=0)
    repeat = models.CharField(
        "happens", max_length=7, choices=choices_of(Repeat), default=Repeat.ONCE.value
    )
    every = models.IntegerField(
        default=1,
        validators=between(1, MOST_APART),
        help_text="With Weekly, 2 means every second week. With Daily, 10 means every ten days.",
    )
    times = models.IntegerField(
        "how many times",
        null=True,
        blank=True,
        validators=between(1, MOST_TIMES),
        help_text="Leave it empty if it never stops.",
    )
    text = models.TextField(
        "what happens",
        max_length=TEXT_LENGTH,
        blank=True,
        help_text="Players read this, with the name and the date, once you reveal the event.",
    )
    subject = models.ForeignKey(
        Subject,
        models.DO_NOTHING,
        null=True,
        blank=True,
        verbose_name="about",
        related_name="+",
        help_text="It goes on this page. Revealing the event tells players the page's known name.",
    )
    gm_notes = models.TextField("GM notes", max_length=TEXT_LENGTH, blank=True)

    subject_id: str | None

    class Meta(ListedRow.Meta):
        indexes = [
            *ListedRow.Meta.indexes,
            models.Index(fields=["campaign", "place"]),
            models.Index(fields=["campaign"], condition=REPEATS, name="event_that_repeats"),
        ]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        self.name, self.place = names.tidy(self.name), place_of(self.written)

    @property
    def written(self) -> Written:
        return self.year, self.month, self.day

    def schedule(self, reckoning: Reckoning) -> Schedule:
        return Schedule(reckoning, self.written, Repeat(self.repeat), self.every, self.times)


class Involvement(GameRow):
    """Puts an event on one more subject's page, for the GM alone."""

    event = models.ForeignKey(Event, models.DO_NOTHING, related_name="+", db_index=False)
    subject = models.ForeignKey(Subject, models.DO_NOTHING, related_name="+")

    class Meta(GameRow.Meta):
        verbose_name = "link to an event"
        verbose_name_plural = "links to events"
        constraints = [
            models.UniqueConstraint(fields=["event", "subject"], name="involvement_once")
        ]


class Milestone(models.Model):
    """A session, a reveal or a change of tier, indexed by its day. See `milestones.py`.

    It is outside the journal and the export. One whose entry was undone stays, and is never read.
    """

    # The entry's id, followed by the key of a row that it wrote.
    id = models.CharField(primary_key=True, max_length=ID_LENGTH + KEY_LENGTH, db_collation="C")
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    # No constraint: it is stored just before its entry.
    entry = models.ForeignKey(
        Entry, models.DO_NOTHING, related_name="+", db_constraint=False, db_index=False
    )
    serial = models.BigIntegerField()
    day = models.BigIntegerField()
    date = models.CharField(max_length=80)
    kind = models.CharField(max_length=10)
    # The key of the session, of what was revealed, or of the subject whose regard changed.
    thing = models.CharField(max_length=KEY_LENGTH, db_collation="C")
    # The ids of those to whom it happened.
    characters = ArrayField(models.CharField(max_length=ID_LENGTH, db_collation="C"), default=list)
    # For a change of tier: its words, and the id of the message that told the character, if any.
    text = models.TextField(blank=True)
    notice = models.CharField(max_length=ID_LENGTH, db_collation="C", blank=True)

    exported = False

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "kind", "day", "serial"]),
            models.Index(fields=["campaign", "thing", "day"]),
        ]

    def __str__(self) -> str:
        return self.id
