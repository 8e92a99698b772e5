"""Which models and fields an export holds. It is read off the models, so a new one needs no code.

A model is in it if it says `exported`, as every `CampaignRow` does unless it says otherwise, and
so is each field that it does not name in `unexported`.
"""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from django.apps import apps
from django.db.models import Field, Model

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.models import Touch
from campaign.core.rows.models import CampaignRow

AnyField = Field[Any, Any]


@dataclass(frozen=True)
class Table:
    model: type[Model]

    @property
    def label(self) -> str:
        return self.model._meta.label_lower

    @cached_property
    def stored(self) -> list[AnyField]:
        """Every column except an auto-incrementing id."""
        return [field for field in self.model._meta.fields if not field.auto_created]

    @cached_property
    def fields(self) -> list[AnyField]:
        left_out = ("campaign", *getattr(self.model, "unexported", ()))
        return [field for field in self.stored if field.name not in left_out]


def holds_an_id(field: AnyField) -> bool:
    """Such a field is exported as a key, which can only ever name a row of its own campaign."""
    own = field.primary_key and issubclass(field.model, CampaignRow)
    return field.is_relation or own or field is Touch._meta.get_field("row")


@cache
def tables() -> dict[str, Table]:
    """By label, with the campaign's own row first."""
    exported = [Table(model) for model in apps.get_models() if getattr(model, "exported", False)]
    exported.sort(key=lambda table: (table.model is not Campaign, table.label))
    return {table.label: table for table in exported}
