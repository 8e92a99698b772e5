"""Moves the bytes of pictures and PDFs into an export and out of it, one picture at a time."""

import hashlib
import struct
from collections.abc import Iterator
from io import BytesIO
from zipfile import ZipInfo

import psycopg
from django.db import connection
from PIL import Image

from campaign.core.campaigns.models import Campaign
from campaign.transfer.exports.archive import Archive
from campaign.transfer.exports.files import MB, BadData
from campaign.world.pictures import decoding
from campaign.world.pictures.models import PDF, RENDITION, Blob

ENDINGS = {"image/jpeg": "jpg", "image/png": "png", RENDITION: "webp", PDF: "pdf"}
PAGE, THUMB = "page.webp", "thumb.webp"
_MEDIA_TYPES = {ending: media_type for media_type, ending in ENDINGS.items()}
# The most bytes that each file can have. No encoding takes 5 bytes for a pixel.
_LARGEST = {
    "pdf": decoding.MOST_BYTES,
    PAGE: 5 * decoding.PAGE_SIDE**2 + MB,
    THUMB: 5 * decoding.THUMB_SIDE**2 + MB,
}
_LARGEST_PICTURE = 5 * decoding.MOST_PIXELS

_READ = f'SELECT hash, media_type, "full", page, thumb FROM {Blob._meta.db_table} WHERE id = %s'
_WRITE = f"""
    INSERT INTO {Blob._meta.db_table}
        (id, campaign_id, hash, media_type, width, height, "full", page, thumb)
    VALUES (%s, %s, %s, %s, %s, %s, %b, %b, %b)
"""


def files_of(campaign: Campaign) -> Iterator[tuple[str, bytes]]:
    """Even those that no picture uses now, since the journal may still refer to one."""
    for pk in Blob.objects.filter(campaign=campaign).order_by("id").values_list("id", flat=True):
        with _cursor() as cursor, connection.wrap_database_errors:
            rows = cursor.execute(_READ, [pk], binary=True).fetchall()
        for named, media_type, full, page, thumb in rows:
            yield f"pictures/{named}.{ENDINGS[media_type]}", full
            if media_type != PDF:
                yield f"pictures/{named}.{PAGE}", page
                yield f"pictures/{named}.{THUMB}", thumb


def load(archive: Archive, campaign: Campaign) -> None:
    for named, members in archive.pictures().items():
        try:
            values = _checked(archive, named, members)
        except _Unfit as fault:
            raise BadData(f"picture {named[:12]}", fault) from None
        with _cursor() as cursor, connection.wrap_database_errors:
            cursor.execute(_WRITE, [campaign.id + named, campaign.id, named, *values])


def _cursor() -> psycopg.Cursor:
    """Django's own cursor sends bytes as hexadecimal text, which doubles their size."""
    return psycopg.Cursor(connection.connection)


class _Unfit(Exception):
    """Says what is wrong with one picture."""


def _checked(
    archive: Archive, named: str, members: dict[str, ZipInfo]
) -> tuple[str, int, int, bytes, bytes, bytes]:
    ending = next((each for each in members if each in _MEDIA_TYPES), "")
    if members.keys() != ({ending} if ending == "pdf" else {ending, PAGE, THUMB}):
        raise _Unfit("it must have one file for each of its sizes.")
    if any(each.file_size > _LARGEST.get(end, _LARGEST_PICTURE) for end, each in members.items()):
        raise _Unfit("it is larger than any that Tablekeep stores.")
    full, media_type = archive.read(members[ending]), _MEDIA_TYPES[ending]
    if hashlib.sha256(full).hexdigest() != named:
        raise _Unfit("its contents do not match its name.")
    if media_type == PDF:
        if not (full.startswith(b"%PDF-") and b"%%EOF" in full[-4_096:]):
            raise _Unfit("it is not a whole PDF.")
        return PDF, 0, 0, full, b"", b""
    page, thumb = archive.read(members[PAGE]), archive.read(members[THUMB])
    _dimensions(page, RENDITION, decoding.PAGE_SIDE)
    _dimensions(thumb, RENDITION, decoding.THUMB_SIDE)
    return media_type, *_dimensions(full, media_type, decoding.LONGEST_SIDE), full, page, thumb


def _dimensions(content: bytes, media_type: str, longest: int) -> tuple[int, int]:
    """Reads the file's structure and not its pixels, which would take minutes for a campaign."""
    kind = media_type.removeprefix("image/").upper()
    try:
        with Image.open(BytesIO(content), formats=[kind]) as image:
            width, height = image.size
            image.verify()
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise _Unfit("it has too many pixels.") from error
    except (OSError, ValueError, SyntaxError, LookupError, EOFError, struct.error) as error:
        raise _Unfit(f"it is not the {kind} picture that its name says.") from error
    if width * height > decoding.MOST_PIXELS or max(width, height) > longest:
        raise _Unfit("it has too many pixels.")
    if kind == "JPEG" and not content.endswith(b"\xff\xd9"):
        raise _Unfit("it has been cut short.")
    return width, height
