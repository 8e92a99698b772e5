"""Writes an export. PostgreSQL turns the rows into JSON, which is compressed as it arrives."""

import hashlib
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, contextmanager
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO

from django.db import connection, transaction
from django.db.models import DecimalField
from django.http import FileResponse
from django.utils import timezone
from django.utils.http import quote_etag

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.keys import KEY_LENGTH
from campaign.core.rows.models import CampaignRow
from campaign.transfer.exports import archive, blobs, files
from campaign.transfer.exports.tables import AnyField, Table, holds_an_id, tables
from campaign.web.files import large_attachment

# Rows to fetch at once. Each may hold a page of text.
BATCH = 100


def write(campaign: Campaign, file: IO[bytes]) -> None:
    """The campaign as it was when this began. It takes no lock, so play goes on meanwhile."""
    with _one_moment(), closing(_lines(campaign)) as lines:
        archive.write(file, lines, blobs.files_of(campaign))


def export(campaign: Campaign) -> bytes:
    file = BytesIO()
    write(campaign, file)
    return file.getvalue()


def download(campaign: Campaign) -> FileResponse:
    """It goes through a temporary file, so that a slow download holds no database connection."""
    with ExitStack() as unless_written:
        file = unless_written.enter_context(SpooledTemporaryFile(files.MB))
        write(campaign, file)
        file.seek(0)
        tag = quote_etag(hashlib.file_digest(file, "sha256").hexdigest())
        unless_written.pop_all()
    title = f"{campaign.name} {timezone.localdate()}"
    response = large_attachment(file, title, files.EXTENSION, files.MEDIA_TYPE)
    response["ETag"] = tag
    return response


@contextmanager
def _one_moment() -> Iterator[None]:
    """Every query sees the same snapshot. A caller's own transaction keeps its own isolation."""
    is_ours = not connection.in_atomic_block
    with transaction.atomic():
        if is_ours:
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield


def _lines(campaign: Campaign) -> Generator[bytes]:
    for table in tables().values():
        yield files.as_line(table.label)
        with connection.chunked_cursor() as cursor:
            cursor.execute(_query(table), {"campaign": campaign.id, "ids": f"{campaign.id}%"})
            while rows := cursor.fetchmany(BATCH):
                yield from (f"{line}\n".encode() for (line,) in rows)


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
