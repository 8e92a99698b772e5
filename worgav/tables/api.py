from typing import Any, Literal, TypedDict

from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint, Lookup, Written
from campaign.api.paging import Paged
from campaign.api.parsing import StrictSerializer, parse
from campaign.core.campaigns.models import Game
from worgav.tables import services
from worgav.tables.lost import Filled, every_table, table_named


class TableCell(TypedDict):
    value: str
    source: Literal["gm", "book"] | None


class TableRow(TypedDict):
    id: str
    title: str
    why: str
    # Labels, by name.
    rows: dict[str, str]
    columns: dict[str, str]
    cells: dict[str, dict[str, TableCell]]
    version: int


def _shown(filled: Filled) -> TableRow:
    table = filled.table
    return {
        "id": table.slug,
        "title": table.title,
        "why": table.why,
        "rows": dict(table.rows),
        "columns": {name: column.label for name, column in table.columns.items()},
        "cells": {
            row: {
                name: {"value": filled.text(row, name), "source": filled.source(row, name)}
                for name in table.columns
            }
            for row in table.rows
        },
        "version": filled.version,
    }


class LostTables(Paged, CampaignEndpoint):
    """The tables that the book has lost, with what survives and what the GM has written."""

    game = Game.WORGAV
    shape = TableRow

    def page(self, cursor: int | None, count: int, **filters: Any) -> list[tuple[int, Any]]:
        tables = list(enumerate(every_table(self.campaign), 1))[cursor or 0 :]
        return [(place, _shown(filled)) for place, filled in tables[:count]]


class TableEdit(StrictSerializer):
    cells = serializers.DictField(
        child=serializers.DictField(child=serializers.CharField(allow_blank=True, allow_null=True))
    )
    version = serializers.IntegerField(required=False)


class OneTable(Lookup):
    """One lost table. PATCH writes only the cells that it names, by row and then by column."""

    game = Game.WORGAV
    body = TableEdit
    responses = {"PATCH": {200: (TableRow, Written)}}

    def look_up(self, table: str) -> TableRow:
        return _shown(table_named(table).of(self.campaign))

    def patch(self, request: Request, campaign: str, table: str) -> Response:
        entry = services.fill_table(self.actor, table=table, **parse(self.body, request.data))
        return Response({**_shown(table_named(table).of(self.campaign)), "entry": entry.key})


campaign_urls = [
    path("lost-tables/", LostTables.as_view(), name="lost-tables"),
    path("lost-tables/<slug:table>/", OneTable.as_view(), name="lost-table"),
]
