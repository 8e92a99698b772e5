from typing import TypedDict

from django.db import models
from django.db.models import Q

from campaign.core.refusals import Invalid
from campaign.core.rows import names
from campaign.core.rows.bounds import between
from campaign.core.rows.keys import KEY_LENGTH
from campaign.core.rows.models import NAME_LENGTH, TEXT_LENGTH, GameRow, NamedRow, unique_name
from campaign.core.subjects.models import Subject, SubjectKind
from rules import turn_order as rule

MOST_COMBATANTS = 60
MOST_CONDITIONS = 12
CONDITION_LENGTH = 40
MOST_HIT_POINTS = 1_000_000
MOST_INITIATIVE = 9_999
MOST_ROUNDS = 100_000


class Stage(models.TextChoices):
    PREPARED = "prepared"
    RUNNING = "running", "Under way"
    ENDED = "ended"


class Fight(NamedRow):
    """A turn order. Players see it only while it runs, and never its name."""

    gm_notes = models.TextField("GM notes", max_length=TEXT_LENGTH, blank=True)
    stage = models.CharField(max_length=8, choices=Stage, default=Stage.PREPARED.value)
    # The round is 0 until the first turn. A turn is the key of a combatant.
    round = models.IntegerField(default=0, validators=between(0, MOST_ROUNDS))
    turn = models.CharField(max_length=KEY_LENGTH, blank=True)
    # The same, as players see them. These stay put while a hidden combatant has its turn.
    shown_round = models.IntegerField(default=0, validators=between(0, MOST_ROUNDS))
    shown_turn = models.CharField(max_length=KEY_LENGTH, blank=True)

    class Meta(NamedRow.Meta):
        constraints = [
            unique_name(),
            models.UniqueConstraint(
                fields=["campaign"], condition=Q(stage="running"), name="one_fight_at_a_time"
            ),
        ]

    def clean(self) -> None:
        super().clean()
        if self.archived and self.running:
            raise Invalid("End this fight before you archive it.")

    @property
    def running(self) -> bool:
        return self.stage == Stage.RUNNING

    @property
    def hint(self) -> str:
        return Stage(self.stage).label


class Condition(TypedDict):
    name: str
    # It ends after its bearer's turn in this round. With None, it lasts until it is removed.
    until: int | None
    # One that has run out is kept for a while, so that going back a turn can restore it.
    ended: bool


class Combatant(GameRow):
    """One line of a turn order: a subject, or else a typed name."""

    shapes = {"conditions": list[Condition]}

    fight = models.ForeignKey(Fight, models.DO_NOTHING, related_name="+")
    subject = models.ForeignKey(Subject, models.DO_NOTHING, null=True, blank=True, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    # Tells namesakes apart. It is 0 for one that needs no number.
    number = models.IntegerField(default=0, validators=between(0, MOST_COMBATANTS))
    initiative = models.IntegerField(
        null=True, blank=True, validators=between(-MOST_INITIATIVE, MOST_INITIATIVE)
    )
    # It is added to a rolled initiative.
    bonus = models.IntegerField(default=0, validators=between(-999, 999))
    # Of two with the same initiative, the lower goes first.
    place = models.IntegerField(default=0, validators=between(0, 1_000_000))
    hit_points = models.IntegerField(null=True, blank=True, validators=between(1, MOST_HIT_POINTS))
    damage = models.IntegerField(default=0, validators=between(0, MOST_HIT_POINTS))
    conditions = models.JSONField(default=list, blank=True)
    hidden = models.BooleanField(default=False)

    def __str__(self) -> str:
        """Its true name, for the GM."""
        return self.subject.name if self.subject else self.typed_name

    def clean(self) -> None:
        self.name = names.tidy(self.name)
        if not (self.name or self.subject_id):
            raise Invalid("A combatant needs a name.", "name")

    @property
    def typed_name(self) -> str:
        return f"{self.name} {self.number}" if self.number else self.name

    @property
    def in_party(self) -> bool:
        return self.subject is not None and self.subject.kind == SubjectKind.CHARACTER

    @property
    def left(self) -> int | None:
        return None if self.hit_points is None else max(self.hit_points - self.damage, 0)

    @property
    def health(self) -> str:
        if self.hit_points is None:
            return f"{self.damage:,} damage" if self.damage else ""
        return f"{self.left:,} of {self.hit_points:,}"

    @property
    def looks(self) -> rule.Looks:
        return rule.looks(self.hit_points, self.damage)

    @property
    def takes_turns(self) -> bool:
        """Many games give a fallen character something to roll, so the party is never skipped."""
        return self.left != 0 or self.in_party

    @property
    def in_force(self) -> list[Condition]:
        return [condition for condition in self.conditions if not condition["ended"]]
