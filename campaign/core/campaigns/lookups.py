from collections.abc import Collection
from typing import Any

from django.db.models import Model, QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.refusals import NotFound
from campaign.core.rows.models import CampaignRow
from campaign.core.rows.prepared import prepared


def row_in[Row: CampaignRow](campaign: Campaign, rows: QuerySet[Row] | type[Row], key: str) -> Row:
    """Get a row by its key, for reading only. A service uses `UnitOfWork.find` instead."""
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
    """All of the campaign's rows, oldest first. Use it only for models with few rows."""
    return _all_of(campaign, model=model)


def rows_for[Row: CampaignRow](model: type[Row], characters: Collection[str]) -> list[Row]:
    """The rows that belong to these characters, oldest first."""
    return _belonging_to(characters, model=model)


def rows_with[Row: Model](
    model: type[Row], field: str, values: Collection[str], campaign: Campaign | None = None
) -> list[Row]:
    """The rows whose field has any of these values, in no order. Give `campaign` for keys."""
    if not values:
        return []
    if campaign:
        return _holding_in(campaign, values, model=model, field=field)
    return _holding(values, model=model, field=field)


@prepared
def _holding(values: Collection[str], *, model: Any, field: str) -> QuerySet[Any]:
    rows: QuerySet[Any] = model.objects.filter(**{f"{field}__in": values})
    return rows


@prepared
def _holding_in(
    campaign: Campaign, values: Collection[str], *, model: Any, field: str
) -> QuerySet[Any]:
    rows: QuerySet[Any] = model.objects.filter(campaign=campaign, **{f"{field}__in": values})
    return rows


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
