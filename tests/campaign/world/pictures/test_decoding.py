import struct
import sys
import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import ExifTags, Image

from campaign.core.outages import Unavailable
from campaign.core.refusals import Invalid
from campaign.world.pictures import decoding
from campaign.world.pictures.decoding import blob_from
from tests.campaign.world.pictures.files import PDF, encoded

FORMATS = ["JPEG", "PNG", "WEBP", "GIF", "HEIF"]


@pytest.fixture(autouse=True)
def _heic():
    assert decoding.reads_heic()


def decoded(content):
    return blob_from(BytesIO(content))


def opened(content):
    return Image.open(BytesIO(content))


def refusal(content):
    with pytest.raises(Invalid) as refused:
        decoded(content)
    return refused.value.message


def png_that_claims(width, height):
    png = encoded()
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def noise(saved_as):
    file = BytesIO()
    Image.frombytes("RGB", (64, 64), Random(1).randbytes(64 * 64 * 3)).save(file, saved_as)
    return file.getvalue()


@pytest.mark.parametrize("saved_as", FORMATS)
def test_each_format_gives_three_sizes(saved_as):
    blob = decoded(encoded(size=(2_000, 100), saved_as=saved_as))
    sizes = [opened(each).size for each in (blob.full, blob.page, blob.thumb)]
    assert sizes == [(blob.width, blob.height), (1_600, 80), (320, 16)]
    assert blob.width == 2_000
    assert opened(blob.full).get_format_mimetype() == blob.media_type


@pytest.mark.parametrize("saved_as", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_a_photo_is_turned_upright_and_loses_all_but_its_pixels(saved_as):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.ImageDescription] = 6, "the murderer"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: "the murderer's house"}
    photo = encoded(saved_as=saved_as, exif=exif.tobytes(), comment="the murderer")
    assert b"murderer" in photo
    blob = decoded(photo)
    assert (blob.width, blob.height) == (30, 40)
    assert b"murderer" not in blob.full + blob.page + blob.thumb


@pytest.mark.parametrize(
    ("content", "pixel"),
    [
        (encoded((9, 9, 9, 0), mode="RGBA"), (9, 9, 9, 0)),
        (encoded(0, mode="P", saved_as="GIF", transparency=0), (0, 0, 0, 0)),
        (encoded(32_768, mode="I;16"), (128, 128, 128)),
        (encoded((0, 0, 0, 0), mode="CMYK", saved_as="JPEG"), (255, 255, 255)),
        (encoded(1, mode="1"), (255, 255, 255)),
    ],
    ids=["clear", "clear gif", "16-bit", "cmyk", "1-bit"],
)
def test_rarer_kinds_of_colour_survive(content, pixel):
    assert opened(decoded(content).full).getpixel((0, 0)) == pixel


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("size", [(10_001, 10_000), (60_000, 60_000)])
def test_a_small_file_that_claims_a_huge_picture_is_refused_by_its_header(size):
    assert refusal(png_that_claims(*size)) == decoding.TOO_MANY_PIXELS


def test_a_very_thin_picture_keeps_a_pixel():
    assert opened(decoded(encoded(size=(5_000, 1))).thumb).size == (320, 1)


def test_each_other_fault_has_its_own_refusal():
    assert refusal(png_that_claims(10_000, 10_000)) == decoding.DAMAGED
    assert refusal(png_that_claims(1, 10**7)) == decoding.TOO_LONG
    assert refusal(encoded().ljust(decoding.MOST_BYTES + 1)) == decoding.TOO_MANY_BYTES
    assert refusal(b'<?xml version="1.0"?><svg></svg>') == decoding.NO_SVG
    assert refusal(encoded(saved_as="TIFF")) == refusal(b"") == decoding.UNKNOWN
    assert refusal(PDF[:30]) == decoding.DAMAGED


@pytest.mark.parametrize("saved_as", FORMATS)
def test_a_damaged_file_is_refused_or_shown_and_never_an_error(saved_as):
    whole, random, refusals = noise(saved_as), Random(2), 0
    assert "damaged" in refusal(whole[: len(whole) // 2])
    for _ in range(40):
        damaged = bytearray(whole)
        for _ in range(3):
            damaged[random.randrange(random.choice([16, 1_000]))] = random.randrange(256)
        try:
            assert decoded(bytes(damaged)).thumb
        except Invalid:
            refusals += 1
    assert refusals


def test_without_its_extra_heic_is_refused_with_what_to_do(monkeypatch):
    photo = encoded(saved_as="HEIF")
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    monkeypatch.setattr(decoding, "reads_heic", decoding.reads_heic.__wrapped__)
    assert refusal(photo) == decoding.NO_HEIC


def test_large_pictures_take_turns_and_small_ones_go_past(monkeypatch, settings):
    settings.SECONDS_TO_WAIT = 0
    monkeypatch.setattr(decoding, "SMALL_PIXELS", 100)
    with decoding._turn(101):
        assert decoded(encoded(size=(10, 10))).width == 10
        with pytest.raises(Unavailable):
            decoded(encoded())
    assert decoded(encoded()).width == 40
