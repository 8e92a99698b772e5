from django.db import models

from campaign.core.subjects.models import SubjectKind, SubjectRow


class Page(SubjectRow):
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
