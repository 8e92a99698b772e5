"""Turns an uploaded file into a blob. Only a picture's pixels and colour profile are kept."""

import hashlib
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import SEEK_END, BytesIO
from threading import BoundedSemaphore
from typing import IO, Any

from django.conf import settings
from PIL import Image, ImageOps, UnidentifiedImageError

from campaign.core.outages import Unavailable
from campaign.core.refusals import Invalid
from campaign.world.pictures.models import PDF, Blob

MEGABYTES, MEGAPIXELS = 30, 100
# A megabyte is taken as the larger of its two meanings.
MOST_BYTES = MEGABYTES * 2**20
MOST_PIXELS = MEGAPIXELS * 10**6
LONGEST_SIDE = 65_000
PAGE_SIDE, THUMB_SIDE = 1_600, 320

TOO_MANY_BYTES = f"This file is larger than {MEGABYTES} MB. Save a smaller copy, and add that."
TOO_MANY_PIXELS = f"This picture has more than {MEGAPIXELS} megapixels. Scale it down first."
TOO_LONG = f"This picture is more than {LONGEST_SIDE:,} pixels long. Scale it down first."
DAMAGED = "This file is damaged or cut short, so it cannot be shown. Save it again."
UNKNOWN = "This file is not a JPEG, PNG, WebP, GIF or HEIC picture, or a PDF, or it is damaged."
NO_SVG = "An SVG can hold scripts, so it is not accepted. Save it as a PNG, and add that."
NO_HEIC = (
    "This server cannot read HEIC pictures. Save it as a JPEG, or ask whoever runs the server "
    "to install the optional pillow-heif package."
)

# Pillow checks this itself wherever opening a file would allocate memory.
Image.MAX_IMAGE_PIXELS = MOST_PIXELS
warnings.simplefilter("error", Image.DecompressionBombWarning)

# Decoding takes 4 to 20 bytes for each pixel. So a process works on just one large picture at a
# time, and on two small ones beside it.
SMALL_PIXELS = 13 * 10**6
_SMALL_TURNS, _LARGE_TURNS = BoundedSemaphore(2), BoundedSemaphore(1)

_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_LARGEST_PROFILE = 100_000
_OPTIONS: dict[str, dict[str, Any]] = {
    "JPEG": {"quality": 90},
    "PNG": {"compress_level": 3},
    "WEBP": {"quality": 85, "method": 2},
}


def blob_from(file: IO[bytes]) -> Blob:
    """A blob with no id or campaign yet. This can take seconds, so hold no lock."""
    if file.seek(0, SEEK_END) > MOST_BYTES:
        raise _refusal(TOO_MANY_BYTES)
    file.seek(0)
    start = file.read(1_024)
    file.seek(0)
    blob = _pdf(file.read()) if start.startswith(b"%PDF-") else _picture(file, start)
    blob.hash = hashlib.sha256(blob.full).hexdigest()
    return blob


@cache
def reads_heic() -> bool:
    try:
        from pillow_heif import register_heif_opener
    except ImportError:
        return False
    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return True


def _pdf(content: bytes) -> Blob:
    if b"%%EOF" not in content[-4_096:]:
        raise _refusal(DAMAGED)
    return Blob(media_type=PDF, width=0, height=0, full=content, page=b"", thumb=b"")


def _picture(file: IO[bytes], start: bytes) -> Blob:
    formats = ["JPEG", "PNG", "WEBP", "GIF"]
    if start[4:8] == b"ftyp" and start[8:12] in _HEIC_BRANDS:
        if not reads_heic():
            raise _refusal(NO_HEIC)
        formats = ["HEIF"]
    try:
        # Opening reads only the header.
        with Image.open(file, formats=formats) as image:
            if image.width * image.height > MOST_PIXELS:
                raise _refusal(TOO_MANY_PIXELS)
            if max(image.size) > LONGEST_SIDE:
                raise _refusal(TOO_LONG)
            with _turn(image.width * image.height):
                return _renditions(image)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise _refusal(TOO_MANY_PIXELS) from error
    except UnidentifiedImageError as error:
        raise _refusal(NO_SVG if b"<svg" in start.lower() else UNKNOWN) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error) as error:
        raise _refusal(DAMAGED) from error


@contextmanager
def _turn(pixels: int) -> Iterator[None]:
    turns = _SMALL_TURNS if pixels <= SMALL_PIXELS else _LARGE_TURNS
    if not turns.acquire(timeout=settings.SECONDS_TO_WAIT):
        raise Unavailable("The server is busy with other pictures. Try again in a moment.")
    try:
        yield
    finally:
        turns.release()


def _renditions(image: Image.Image) -> Blob:
    """Of an animation, the first frame."""
    saved_as = {"PNG": "PNG", "GIF": "PNG", "WEBP": "WEBP"}.get(image.format or "", "JPEG")
    image.load()
    ImageOps.exif_transpose(image, in_place=True)
    profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA") else None
    profile = profile if profile and len(profile) <= _LARGEST_PROFILE else None
    image = _in_colour(image)
    if image.mode == "RGBA" and saved_as == "JPEG":
        saved_as = "PNG"
    # Pillow would write some of this back, such as a JPEG's comment. A WebP needs its timestamp.
    image.info = {"timestamp": 0}
    width, height = image.size
    full = _encoded(image, saved_as, profile)
    image = _within(image, PAGE_SIDE)
    page = _encoded(image, "WEBP", profile)
    image = _within(image, THUMB_SIDE)
    thumb = _encoded(image, "WEBP", profile)
    media_type = f"image/{saved_as.lower()}"
    return Blob(
        media_type=media_type, width=width, height=height, full=full, page=page, thumb=thumb
    )


def _in_colour(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Converting 16-bit grey directly would turn nearly all of it white.
        image = image.point(lambda level: level / 256).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _within(image: Image.Image, side: int) -> Image.Image:
    """Pillow's `thumbnail` would leave a very thin picture with no pixels."""
    scale = min(1, side / max(image.size))
    width, height = (max(1, round(each * scale)) for each in image.size)
    return image.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=2)


def _encoded(image: Image.Image, saved_as: str, profile: bytes | None) -> bytes:
    file = BytesIO()
    image.save(file, saved_as, icc_profile=profile, **_OPTIONS[saved_as])
    return file.getvalue()


def _refusal(message: str) -> Invalid:
    return Invalid(message, "file")
