"""Copies a file's rows into a new campaign, checking each on its way.

Only exported tables are written, rows are only ever added, and every id is made from the new
campaign's own. So nothing in a file can reach another campaign, or the server's tables.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from typing import Any

import msgspec
import orjson
from django.db import connection
from django.db.models import JSONField

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.models import Touch, Use
from campaign.core.rows.models import GameRow
from campaign.core.rows.snapshots import snapshot_fields
from campaign.transfer.exports.files import BadData, BadFile, Newer
from campaign.transfer.exports.shapes import Shape
from campaign.transfer.exports.tables import Table, holds_an_id, tables
from campaign.transfer.exports.wiki_rows import ROW_CHECKS

Values = dict[str, Any]
# After loading this many rows, a table's statistics are stale enough to cause slow queries.
MANY = 2_000


def load(lines: Iterable[Any]) -> Campaign:
    sections = groupby(_rows(lines), key=lambda found: found[0])
    table, own = next(sections, (None, iter(())))
    if table is None or table.model is not Campaign:
        raise BadFile("This file holds no campaign.")
    campaign = Campaign.objects.create(**next(own)[1])
    if next(own, None):
        raise BadData("list of tables", "a campaign is in it twice.")
    loader, seen = Loader(campaign), {table}
    for table, rows in sections:
        if table in seen:
            raise BadData("list of tables", f"{table.label} is in it twice.")
        seen.add(table)
        loader.copy(table, (values for _, values in rows))
    return campaign


def _rows(lines: Iterable[Any]) -> Iterator[tuple[Table, Values]]:
    """A line is a table's label, or a row of the table that was last named."""
    table = None
    for line in lines:
        if isinstance(line, str):
            if line not in tables():
                raise Newer()
            table = tables()[line]
            shape = Shape(table.fields)
        elif table is None or not isinstance(line, dict):
            raise BadData("list of rows", "a line is not a row of any table.")
        elif not line.keys() <= shape.names:
            raise Newer()
        else:
            try:
                yield table, shape.complete(line)
            except msgspec.ValidationError as fault:
                raise BadData(table.model._meta.verbose_name, fault) from None


class Loader:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    def copy(self, table: Table, rows: Iterable[Values]) -> None:
        prefix, name = self.campaign.id, table.model._meta.db_table
        ids = [field.name for field in table.fields if holds_an_id(field)]
        documents = [field.name for field in table.stored if isinstance(field, JSONField)]
        left_out = {f.name: f.get_default() for f in table.stored if f not in table.fields}
        left_out["campaign"] = prefix
        names = [field.name for field in table.stored]
        columns = ", ".join(f'"{field.column}"' for field in table.stored)
        with connection.cursor() as cursor, connection.wrap_database_errors:
            with cursor.copy(f"COPY {name} ({columns}) FROM STDIN") as copy:
                for row in rows:
                    self._check(table, row)
                    row |= left_out
                    for each in ids:
                        row[each] = row[each] and prefix + row[each]
                    for each in documents:
                        row[each] = None if row[each] is None else orjson.dumps(row[each]).decode()
                    copy.write_row([row[each] for each in names])
            if cursor.rowcount > MANY:
                cursor.execute(f"ANALYZE {name}")

    def _check(self, table: Table, row: Values) -> None:
        if row.get("serial", 0) > self.campaign.serial:
            raise BadData(
                table.model._meta.verbose_name, "it is newer than the campaign's last change."
            )
        if table.model is Touch:
            self._check_snapshots(row)
        elif check := ROW_CHECKS.get(table.model):
            check(row["id"], row)

    def _check_snapshots(self, touch: Values) -> None:
        """Undo writes snapshots back as rows, so they get the same checks as rows."""
        label = touch["model"]
        if touch["use"] != Use.WROTE:
            if (label, touch["before"], touch["after"]) != ("", None, None):
                raise BadData("journal", "it has a snapshot of a row that was only read.")
            return
        shape, check = _snapshot_shape(label), ROW_CHECKS.get(tables()[label].model)
        for side in ("before", "after"):
            if touch[side] is None:
                continue
            try:
                touch[side] = shape.complete(touch[side])
            except msgspec.ValidationError as fault:
                raise BadData("journal", fault) from None
            if check:
                check(touch["row"], touch[side])


@cache
def _snapshot_shape(label: str) -> Shape:
    table = tables().get(label)
    if table is None or not issubclass(table.model, GameRow):
        raise BadData("journal", "it has a snapshot of something that is not a game row.")
    return Shape(snapshot_fields(table.model))
