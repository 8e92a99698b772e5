"""Opening, editing and restoring exports."""

import gzip
import json
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.core.campaigns.models import Seat
from campaign.core.journal.models import RESTORE
from campaign.transfer.exports import archive, files
from campaign.transfer.exports.services import restore
from tests.table import Table, account


def members(packed, folder=""):
    """The files in a zip, by name."""
    with ZipFile(BytesIO(packed)) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist() if name.startswith(folder)}


def zipped(named, rows_as=ZIP_DEFLATED):
    """These files as a zip, with whatever checksum they have."""
    file = BytesIO()
    with ZipFile(file, "w") as made:
        for name, held in named.items():
            made.writestr(name, held, rows_as if name.startswith("rows/") else ZIP_STORED)
    return file.getvalue()


def pictures_in(packed):
    return members(packed, "pictures/")


def lines_in(packed):
    if packed.startswith(b"PK"):
        return b"".join(members(packed, "rows/").values()).splitlines()
    return gzip.decompress(packed).splitlines()[1:-1]


def content(packed):
    """Each table's rows, by its label."""
    tables = {}
    for line in map(json.loads, lines_in(packed)):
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


def sealed(lines, pictures=None):
    """A file with a true checksum, whatever is in it."""
    file = BytesIO()
    written = (json.dumps(line).encode() + b"\n" for line in lines)
    archive.write(file, written, (pictures or {}).items())
    return file.getvalue()


def packed(tables, pictures=None):
    return sealed((line for label, rows in tables.items() for line in [label, *rows]), pictures)


def restored(file):
    campaign = restore(account("rhea"), "", file=BytesIO(file))
    return Table(Seat.objects.get(campaign=campaign, is_owner=True))


def upload(api, file, **options):
    sent = {"file": SimpleUploadedFile("campaign.tablekeep", file)}
    return api.client.post(api.url("/campaigns/restore/"), sent, **options)
