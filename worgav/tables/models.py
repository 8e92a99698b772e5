from collections.abc import Callable

from django.db import models

from campaign.core.refusals import Invalid
from campaign.core.rows.models import GameRow

# Each `LostTable` registers how one cell is checked, given its row, column and text.
CHECKS: dict[str, Callable[[str, str, str], object]] = {}


class FilledTable(GameRow):
    """What the GM has written into one lost table: text by row, and then by column."""

    slug = models.SlugField(db_index=False)
    cells = models.JSONField(default=dict, blank=True)

    shapes = {"cells": dict[str, dict[str, str]]}

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign", "slug"], name="table_once")]

    def clean(self) -> None:
        if self.slug not in CHECKS:
            raise Invalid("There is no such table.")
        for row, values in self.cells.items():
            for column, text in values.items():
                CHECKS[self.slug](row, column, text)
