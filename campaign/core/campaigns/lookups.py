from collections.abc import Collection
from typing import Any

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.refusals import NotFound
from campaign.core.rows.models import CampaignRow
from campaign.core.rows.prepared import prepared


def row_in[Row: CampaignRow](campaign: Campaign, rows: QuerySet[Row] | type[Row], key: str) -> Row:
    """The row that a URL names, to show. To change one, find it through a `UnitOfWork`."""
    row_id = campaign.id_of(key)
    if isinstance(rows, QuerySet):
        row = rows.filter(id=row_id).first()
    else:
        row = by_id(rows, [row_id]).get(row_id)
    if row is None:
        raise NotFound()
    return row


def by_id[Row: CampaignRow](model: type[Row], ids: Collection[str]) -> dict[str, Row]:
    return {row.id: row for row in _with_ids(ids, model=model)} if ids else {}


def rows_of[Row: CampaignRow](campaign: Campaign, model: type[Row]) -> list[Row]:
    """Every one, oldest first: for a model of which a campaign has few."""
    return _all_of(campaign, model=model)


def rows_for[Row: CampaignRow](model: type[Row], characters: Collection[str]) -> list[Row]:
    """Those whose `character` is one of these, oldest first."""
    return _belonging_to(characters, model=model)


@prepared
def _belonging_to(characters: Collection[str], *, model: Any) -> QuerySet[Any]:
    rows: QuerySet[Any] = model.objects.filter(character__in=characters)
    return rows.order_by("serial")


@prepared
def _all_of(campaign: Campaign, *, model: type[CampaignRow]) -> QuerySet[Any]:
    return model.objects.filter(campaign=campaign).order_by("serial")


@prepared
def _with_ids(ids: Collection[str], *, model: type[CampaignRow]) -> QuerySet[Any]:
    return model.objects.filter(id__in=ids)
