from functools import partial
from typing import Any, ClassVar

from django.db.models import QuerySet
from django.db.models.expressions import RawSQL
from django.urls import URLPattern, path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint, Lookup, Previewed, Written
from campaign.api.paging import Columns, PageQuery, Position, PreparedPages, one_row
from campaign.api.parsing import Key, Keys, Many, OneOf, StrictSerializer, parse, serializer_of
from campaign.core.journal.models import Entry
from campaign.core.journal.queries import written_since
from campaign.core.lists import services
from campaign.core.lists.listing import LISTINGS, Links, Listing
from campaign.core.rows.keys import key_column
from campaign.core.rows.models import name_holds
from campaign.core.rows.parts import part_fields
from campaign.core.subjects.fields import LabelledFields

_REPORTED = {
    bool: serializers.BooleanField,
    int: serializers.IntegerField,
    str: serializers.CharField,
}


class LabelledFieldSerializer(StrictSerializer):
    def get_fields(self) -> dict[str, Any]:
        # A serializer has a `label` of its own, so these cannot be attributes.
        value = serializers.CharField(allow_blank=True, default="")
        return {"label": serializers.CharField(), "value": value}


class ListingEndpoint(CampaignEndpoint):
    listing: ClassVar[Listing]
    computed: ClassVar[Columns]

    def row(self, key: str) -> dict[str, Any]:
        rows = self.listing.rows(self.campaign).filter(id=self.campaign.id_of(key))
        return one_row(rows, self.computed)

    def written(self, entry: Entry, status: int) -> Response:
        return Response({**self.row(entry.result["id"]), "entry": entry.key}, status)

    def answers(self, method: str) -> dict[int, Any]:
        if method == "GET":
            return {200: self.shape}
        return {201 if method == "POST" else 200: (self.shape, Written)}


class Rows(PreparedPages, ListingEndpoint):
    def rows(
        self, archived: bool | None = None, q: str = "", since: int | None = None, **references: Any
    ) -> QuerySet[Any]:
        rows = self.listing.rows(self.campaign).filter(**self.campaign.ids_of(references))
        if since is not None:
            rows = rows.filter(id__in=written_since(self.campaign, since))
        # Archiving is a change too, so `since` includes archived rows unless `archived` is given.
        if since is None or archived is not None:
            rows = rows.filter(archived=bool(archived))
        return rows.filter(name_holds(q)) if q else rows

    def post(self, request: Request, campaign: str) -> Response:
        values = parse(self.body, request.data)
        return self.written(
            services.add_row(self.actor, slug=self.listing.slug, values=values), 201
        )


class Row(Lookup, ListingEndpoint):
    def look_up(self, key: str) -> dict[str, Any]:
        return self.row(key)

    def patch(self, request: Request, campaign: str, key: str) -> Response:
        values = parse(self.body, request.data)
        version = values.pop("version", None)
        slug = self.listing.slug
        entry = services.edit_row(self.actor, slug=slug, key=key, values=values, version=version)
        return self.written(entry, 200)


class RowPreview(CampaignEndpoint):
    listing: ClassVar[Listing]
    writes = False
    responses = {"POST": {200: Previewed}}

    def post(self, request: Request, campaign: str, key: str | None = None) -> Response:
        values, slug = parse(self.body, request.data), self.listing.slug
        if key is None:
            entry = services.add_row(self.actor, slug=slug, values=values)
        else:
            version = values.pop("version", None)
            entry = services.edit_row(
                self.actor, slug=slug, key=key, values=values, version=version
            )
        # The id of a row that was never added would be of no use.
        entry.result = {}
        return self.answer(entry)


def _columns(listing: Listing) -> Columns:
    columns: Columns = {"id": key_column()}
    for name in listing.fields:
        if links := listing.links.get(name):
            columns[name] = _linked_keys(listing, links)
        elif apart := part_fields(listing.model).get(name):
            columns[name] = apart.expression()
        else:
            columns[name] = key_column(name) if listing.field(name).is_relation else name
    columns |= {name: reported.source for name, reported in listing.reported.items()}
    return columns | {"archived": "archived", "version": "version"}


def _linked_keys(listing: Listing, links: Links) -> RawSQL:
    """Compiled once: the ORM takes longer to build a subquery than PostgreSQL takes to run it."""
    owner = RawSQL(f'"{listing.model._meta.db_table}"."id"', ())
    sql, params = links.rows(owner).values_list(key_column(links.other)).query.sql_with_params()
    return RawSQL(f"ARRAY({sql})", params)


def _field(listing: Listing, name: str, **overrides: Any) -> Any:
    if name in listing.links:
        return Keys(**{"required": False, **overrides})
    field = listing.field(name)
    if isinstance(field, LabelledFields):
        return Many(child=LabelledFieldSerializer(), **{"required": False, **overrides})
    if field.is_relation:
        return Key(**{"required": not field.blank, "allow_null": field.null, **overrides})
    kind, options = serializers.ModelSerializer[Any]().build_standard_field(name, field)
    return kind(**options | overrides)


def _routes(listing: Listing) -> list[URLPattern]:
    noun = listing.singular.title().replace(" ", "")
    editable = (*listing.fields, "archived", "version")
    shown = {name: _field(listing, name, required=True) for name in editable}
    shown |= {name: _REPORTED[reported.kind]() for name, reported in listing.reported.items()}
    shape = serializer_of(noun, {"id": Key(), **shown})
    new = serializer_of(f"New{noun}", {name: _field(listing, name) for name in listing.fields})
    changes = {name: _field(listing, name, required=False) for name in editable}
    for name, asked in listing.questions.items():
        kind: Any = partial(OneOf, asked.answers) if asked.answers else serializers.BooleanField
        changes[name] = kind(default=asked.default, help_text=asked.label)
    edit = serializer_of(f"{noun}Edit", changes)
    narrow = {name: Key(required=False) for name in listing.references(listing.fields)}
    query = {"archived": serializers.BooleanField(required=False), **narrow}
    query["since"] = Position(help_text="From `changes/`: only the rows written after it.")
    if listing.named:
        query["q"] = serializers.CharField(required=False, allow_blank=True, max_length=200)

    common: dict[str, Any] = {
        "listing": listing,
        "game": listing.game,
        "computed": _columns(listing),
    }
    common |= {"shape": shape, "__doc__": listing.blurb}
    rows: Any = type(
        noun, (Rows,), {**common, "body": new, "query": serializer_of(noun, query, PageQuery)}
    )
    row: Any = type(noun, (Row,), {**common, "body": edit})

    def previewing(body: Any, verb: str) -> Any:
        told = f"A preview: nothing changes. What it would do to {verb} this {listing.singular}."
        declared = {"listing": listing, "game": listing.game, "body": body, "__doc__": told}
        endpoint: Any = type(noun, (RowPreview,), declared)
        return endpoint.as_view()

    return [
        path(
            f"{listing.slug}/preview/", previewing(new, "add"), name=f"{listing.slug}-add-preview"
        ),
        path(
            f"{listing.slug}/<key:key>/preview/",
            previewing(edit, "edit"),
            name=f"{listing.slug}-row-preview",
        ),
        path(f"{listing.slug}/", rows.as_view(), name=listing.slug),
        path(f"{listing.slug}/<key:key>/", row.as_view(), name=f"{listing.slug}-row"),
    ]


campaign_urls = [route for listing in LISTINGS.values() for route in _routes(listing)]
