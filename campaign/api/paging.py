"""Paged lists. Rows go straight from `values()` to JSON, and a cursor keeps late pages fast."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from django.db.models import BigIntegerField, F, QuerySet, TextField
from django.db.models.expressions import Combinable
from django.db.models.functions import Cast, Extract
from orjson import Fragment
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from campaign.api.endpoints import CampaignEndpoint, Endpoint
from campaign.api.filters import filters_of, matching
from campaign.api.parsing import Key, StrictSerializer, serializer_of
from campaign.api.shapes import row_shape
from campaign.core.campaigns.models import Campaign
from campaign.core.refusals import NotFound
from campaign.core.rows.keys import key_column
from campaign.core.rows.models import CampaignRow
from campaign.core.rows.prepared import first, prepared

Columns = dict[str, Combinable | str]
Filters = Mapping[str, Any]


class Position(serializers.IntegerField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(min_value=0, max_value=2**63 - 1, default=None, **kwargs)


class PageQuery(StrictSerializer):
    limit = serializers.IntegerField(min_value=1, max_value=1_000, default=100)
    cursor = Position(help_text="Taken from `next`.")


class PairQuery(PageQuery):
    character = Key(required=False)
    target = Key(required=False)


class Paged(Endpoint):
    """GET lists `rows`, in the order of `position`. `shape` describes one row."""

    query: ClassVar[type[StrictSerializer]] = PageQuery
    # The fields of `shape` that are not simply a column of the same name.
    computed: ClassVar[Columns] = {}
    position = "serial"
    # JSON columns to send unparsed, because parsing them took most of the request's time.
    stored_json: ClassVar[tuple[str, ...]] = ()
    # The filters made from `shape`, and this request's values for them. `rows` does not get these.
    shown_filters: ClassVar[tuple[str, ...]] = ()
    wanted: Filters = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.query, cls.shown_filters = getattr(cls.query, "declared", cls.query), ()
        if cls.shape and cls.page is Paged.page:
            filters = filters_of(cls.shape, cls.computed)
            added = {name: filters[name] for name in filters if name not in cls.query().fields}
            cls.query = serializer_of(
                cls.query.__name__, {**added, "declared": cls.query}, cls.query
            )
            cls.shown_filters = tuple(added)

    @property
    def columns(self) -> Columns:
        return {name: name for name in self.shape.__annotations__} | self.computed

    def rows(self, **filters: Any) -> QuerySet[Any]:
        raise NotImplementedError

    def page(self, cursor: int | None, count: int, **filters: Any) -> Iterable[tuple[int, Any]]:
        """Up to `count` rows after the cursor, each with its position."""
        names, stored = list(self.columns), self.stored_json
        for position, *values in self.fetch(cursor, count, filters):
            row = dict(zip(names, values, strict=True))
            for name in stored:
                row[name] = Fragment(row[name])
            yield position, row

    def fetch(self, cursor: int | None, count: int, filters: Filters) -> Iterable[tuple[Any, ...]]:
        return self.select(cursor, count, filters)

    def select(self, cursor: int | None, count: int, filters: Filters) -> QuerySet[Any, Any]:
        rows = matching(self.rows(**filters), self.columns, self.wanted).order_by(self.position)
        column = self.position.removeprefix("-")
        if cursor is not None:
            rows = rows.filter(**{f"{column}__{'gt' if column == self.position else 'lt'}": cursor})
        as_text = {name: Cast(name, TextField()) for name in self.stored_json}
        return rows.values_list(F(column), *(self.columns | as_text).values())[:count]

    def get(self, request: Request, campaign: str = "", **url: str) -> Response:
        filters = self.parsed_query()
        cursor, limit = filters.pop("cursor"), filters.pop("limit")
        self.wanted = {name: filters.pop(name) for name in self.shown_filters if name in filters}
        page = list(self.page(cursor, limit + 1, **filters, **url))
        following = None
        if len(page) > limit:
            last, _ = page[limit - 1]
            following = replace_query_param(request.build_absolute_uri(), "cursor", last)
        return Response({"results": [row for _, row in page[:limit]], "next": following})


class ModelPages(Paged, CampaignEndpoint):
    """Lists the campaign's rows of `model`. Each foreign key in `shape` is also a filter.

    Without a `shape`, a row has the model's own columns.
    """

    model: ClassVar[type[CampaignRow]]

    def __init_subclass__(cls) -> None:
        if "model" in vars(cls):
            cls.shape = cls.shape or row_shape(cls.model)
            references = (field.name for field in cls.model._meta.fields if field.is_relation)
            keys = [name for name in references if name in cls.shape.__annotations__]
            own = ["id"] if "id" in cls.shape.__annotations__ else []
            cls.computed = {name: key_column(name) for name in (*own, *keys)} | cls.computed
            filters = {name: Key(required=False) for name in keys}
            cls.query = serializer_of(f"{cls.__name__}Query", filters, cls.query)
        super().__init_subclass__()

    def rows(self, **keys: Any) -> QuerySet[Any]:
        return self.model.objects.filter(campaign=self.campaign, **self.campaign.ids_of(keys))


class PreparedPages(Paged, CampaignEndpoint):
    """Uses a prepared query. `rows` must depend only on its filters and the campaign's id."""

    def fetch(self, cursor: int | None, count: int, filters: Filters) -> Iterable[tuple[Any, ...]]:
        return _select(
            *([] if cursor is None else [cursor]),
            endpoint=type(self),
            campaign=self.campaign.id,
            count=count,
            filters=tuple(filters.items()),
            wanted=tuple(self.wanted.items()),
        )


@prepared
def _select(
    *cursor: int, endpoint: type[Paged], campaign: str, count: int, filters: Any, wanted: Any
) -> QuerySet[Any, Any]:
    view = endpoint(campaign=Campaign(id=campaign), wanted=dict(wanted))
    return view.select(first([*cursor]), count, dict(filters))


def one_row(rows: QuerySet[Any], columns: Columns) -> dict[str, Any]:
    values = rows.values_list(*columns.values()).first()
    if values is None:
        raise NotFound()
    return dict(zip(columns, values, strict=True))


def microseconds(column: str) -> Cast:
    """A timestamp as a cursor, for rows outside any campaign, which have no serial."""
    return Cast(Extract(column, "epoch") * 1_000_000, BigIntegerField())
