from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaign.core.rows.keys import KEY_LENGTH
from campaign.core.rows.models import NAME_LENGTH, GameRow
from campaign.core.subjects.models import Subject


class WithheldSubject(GameRow):
    """What all of the party know of a subject only because somebody who did not has gone."""

    subject = models.ForeignKey(Subject, models.DO_NOTHING, related_name="+")
    names = ArrayField(models.CharField(max_length=NAME_LENGTH), default=list, blank=True)
    # Whether that includes its description and main picture.
    revealed = models.BooleanField(default=False)


class WithheldFact(GameRow):
    """The same, for a secret, picture or other `Knowable` thing."""

    thing = models.CharField(max_length=KEY_LENGTH, db_collation="C")
    # If the party had the thing itself, the names of the details that it lacked.
    details = ArrayField(models.CharField(max_length=NAME_LENGTH), default=list, blank=True)

    class Meta(GameRow.Meta):
        indexes = [*GameRow.Meta.indexes, models.Index(fields=["campaign", "thing"])]
