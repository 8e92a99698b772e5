from django.contrib.postgres.indexes import GinIndex
from django.contrib.postgres.search import SearchVectorField
from django.db import models

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.keys import ID_LENGTH, KEY_LENGTH
from campaign.core.rows.models import NAME_LENGTH
from campaign.core.subjects.models import SubjectKind

# In kB. Every search reads the list of new words, and now and then a save files them all.
_PENDING = 1_024


class SearchEntry(models.Model):
    """One subject's page, as one audience can read it. `indexing.py` keeps it up to date."""

    # The audience and the subject's key. If its words need more rows, those add a number.
    id = models.CharField(primary_key=True, max_length=ID_LENGTH + KEY_LENGTH + 6, db_collation="C")
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    # A character's id or, for the GMs, the campaign's.
    audience = models.CharField(max_length=ID_LENGTH, db_collation="C")
    subject_id = models.CharField(max_length=ID_LENGTH, db_collation="C", db_index=True)
    kind = models.CharField(max_length=12, choices=SubjectKind)
    name = models.CharField(max_length=NAME_LENGTH)
    searchable = models.TextField(db_collation="C")
    other_names = models.JSONField(default=list)
    # Pairs of where a text is, such as "GM notes", and its words without their markup.
    passages = models.JSONField(default=list)
    # See `terms.py`. The first holds its names, and the second its names and texts.
    name_terms = SearchVectorField()
    terms = SearchVectorField()
    # Of all the above, so that a write that changes none of it leaves the indexes alone.
    digest = models.BigIntegerField()

    exported = False

    class Meta:
        verbose_name_plural = "search entries"
        indexes = [
            models.Index(fields=["audience", "searchable", "id"]),
            GinIndex(fields=["name_terms"], gin_pending_list_limit=_PENDING // 4),
            GinIndex(fields=["terms"], gin_pending_list_limit=_PENDING),
        ]

    def __str__(self) -> str:
        return self.name
