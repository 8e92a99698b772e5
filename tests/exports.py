"""Opening, editing and restoring exports."""

import gzip
import json
from io import BytesIO
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.core.campaigns.models import Seat
from campaign.core.journal.models import RESTORE
from campaign.transfer.exports import files
from campaign.transfer.exports.services import restore
from tests.table import Table, account


def content(packed):
    """Each table's rows, by its label."""
    tables = {}
    for line in map(json.loads, gzip.decompress(packed).splitlines()[1:-1]):
        if isinstance(line, str):
            rows = tables[line] = []
        else:
            rows.append(line)
    return tables


def as_before_its_restore(packed):
    """A restored campaign's content, less the one entry that the restore left."""
    tables = content(packed)
    assert tables["campaign.entry"].pop()["kind"] == RESTORE
    tables["campaign.campaign"][0]["serial"] -= 1
    return tables


def earlier_export(sample, number):
    return (
        Path(__file__).parent
        / f"campaign/transfer/exports/format-{number}/{sample}.{files.EXTENSION}"
    )


def sealed(lines):
    """A file with a true checksum, whatever is in it."""
    file = BytesIO()
    files.write(file, (json.dumps(line).encode() + b"\n" for line in lines))
    return file.getvalue()


def packed(tables):
    return sealed(line for label, rows in tables.items() for line in [label, *rows])


def restored(file):
    campaign = restore(account("rhea"), "", file=BytesIO(file))
    return Table(Seat.objects.get(campaign=campaign, is_owner=True))


def upload(api, file, **options):
    sent = {"file": SimpleUploadedFile("campaign.tablekeep", file)}
    return api.client.post(api.url("/campaigns/restore/"), sent, **options)
