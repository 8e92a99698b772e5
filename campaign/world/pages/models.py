from django.db import models

from campaign.core.rows.models import LINE_LENGTH, TEXT_LENGTH, NamedRow
from campaign.core.subjects.models import NestedRow, SubjectKind


class Page(NestedRow):
    subject_kind = SubjectKind.PAGE

    parent = models.ForeignKey(
        "self",
        models.DO_NOTHING,
        verbose_name="inside",
        null=True,
        blank=True,
        related_name="children",
        help_text="The page that this one is filed under.",
    )


class PageTemplate(NamedRow):
    """What a new page of some sort starts with."""

    description = models.TextField(
        max_length=TEXT_LENGTH, blank=True, help_text="Added to the page's description."
    )
    gm_notes = models.TextField(
        "GM notes", max_length=TEXT_LENGTH, blank=True, help_text="Added to the page's GM notes."
    )
    labels = models.CharField(
        "labelled fields",
        max_length=LINE_LENGTH,
        blank=True,
        help_text="Their labels, between commas, such as Age, Voice.",
    )
