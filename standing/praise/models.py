from django.db import models
from django.db.models.functions import Coalesce

from campaign.core.characters.models import Character
from campaign.core.rows.bounds import choices_of
from campaign.core.rows.models import GameRow
from campaign.world.cast.models import CastMember
from rules.standing.praise import Cause, State
from standing.records.models import TIER_CHOICES

# Whose record decides when an event state ends. For a member, that is their Affiliation's.
RECORD = Coalesce("source__affiliation", "source")


class StateRow(GameRow):
    """About the Praise or the Blowback that `holder` has for `character`."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+", db_index=False)
    holder = models.ForeignKey(CastMember, models.DO_NOTHING, related_name="+")
    kind = models.CharField(max_length=8, choices=choices_of(State))

    class Meta(GameRow.Meta):
        abstract = True


class EventState(StateRow):
    """A state that help or harm to `source` started. Threshold states have no rows."""

    source = models.ForeignKey(CastMember, models.DO_NOTHING, related_name="+")
    # The character's tier with the source just after the event. The state ends when that changes.
    tier = models.CharField(max_length=10, choices=TIER_CHOICES)
    helped = models.BooleanField()

    class Meta(StateRow.Meta):
        constraints = [
            models.UniqueConstraint(
                fields=["character", "holder", "kind", "source"], name="event_state_once"
            )
        ]


class Suppression(StateRow):
    """This cause is ignored, however often it happens, until the GM lifts the suppression."""

    source = models.ForeignKey(CastMember, models.DO_NOTHING, related_name="+")
    cause = models.CharField(max_length=9, choices=choices_of(Cause))

    class Meta(StateRow.Meta):
        constraints = [
            models.UniqueConstraint(
                fields=["character", "holder", "kind", "source", "cause"], name="suppression_once"
            )
        ]


class Told(models.TextChoices):
    NOTHING = "nothing", "Nothing"
    STATE = "state", "The state"
    EFFECT = "effect", "Its effect too"


class Telling(StateRow):
    """What a player was told of a state, word for word.

    Only the GM changes it. If it changed with the state, the timing would show the player whose
    Friend or Rival the holder is, and that a record which they do not track had changed.
    """

    name = models.TextField()
    effect = models.TextField(blank=True)

    class Meta(StateRow.Meta):
        constraints = [
            models.UniqueConstraint(fields=["character", "holder", "kind"], name="telling_once")
        ]

    @property
    def told(self) -> Told:
        return Told.EFFECT if self.effect else Told.STATE
