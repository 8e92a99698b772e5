"""Writes an export. PostgreSQL turns the rows into JSON, which is compressed as it arrives."""

from collections.abc import Iterator
from io import BytesIO
from typing import IO

from django.db import connection, transaction
from django.db.models import DecimalField
from django.http import HttpResponse
from django.utils import timezone

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.actions import lock
from campaign.core.rows.keys import KEY_LENGTH
from campaign.core.rows.models import CampaignRow
from campaign.transfer.exports import files
from campaign.transfer.exports.tables import AnyField, Table, holds_an_id, tables
from campaign.web.files import attachment

BATCH = 500


@transaction.atomic
def write(campaign: Campaign, file: IO[bytes]) -> None:
    """The campaign is locked meanwhile, so that the file is consistent."""
    lock(campaign.id)
    files.write(file, (block for table in tables().values() for block in _blocks(table, campaign)))


def export(campaign: Campaign) -> bytes:
    file = BytesIO()
    write(campaign, file)
    return file.getvalue()


def download(campaign: Campaign) -> HttpResponse:
    title = f"{campaign.name} {timezone.localdate()}"
    return attachment(export(campaign), title, files.EXTENSION, files.MEDIA_TYPE)


def _blocks(table: Table, campaign: Campaign) -> Iterator[bytes]:
    yield files.as_line(table.label)
    with connection.chunked_cursor() as cursor:
        cursor.execute(_query(table), {"campaign": campaign.id, "ids": f"{campaign.id}%"})
        while rows := cursor.fetchmany(BATCH):
            yield "".join(f"{line}\n" for (line,) in rows).encode()


def _query(table: Table) -> str:
    meta = table.model._meta
    own, order = "t.campaign_id = %(campaign)s", "t.serial, t.id"
    if not issubclass(table.model, CampaignRow):
        # An id begins with its campaign's, so any reference says whose the row is.
        anchor = next((field for field in table.stored if field.is_relation), meta.pk)
        own, order = f't."{anchor.column}" LIKE %(ids)s', f't."{meta.pk.column}"'
    return f"""
        SELECT (SELECT row_to_json(r)::text FROM (SELECT {", ".join(map(_value, table.fields))}) r)
        FROM {meta.db_table} t WHERE {own} ORDER BY {order}
    """


def _value(field: AnyField) -> str:
    value = f't."{field.column}"'
    if holds_an_id(field):
        value = f"right({value}, {KEY_LENGTH})"
    elif isinstance(field, DecimalField):
        value = f"{value}::text"
    return f'{value} AS "{field.name}"'
