"""Small files to upload, and short ways to add and fetch them."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaign.world.pictures.uploading import upload

PDF = b"%PDF-1.4\n1 0 obj<</Type/Catalog>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF\n"


def encoded(colour="teal", size=(40, 30), saved_as="PNG", mode="RGB", **options):
    file = BytesIO()
    Image.new(mode, size, colour).save(file, saved_as, **options)
    return file.getvalue()


def named(content=None, name="true-face.png"):
    return SimpleUploadedFile(name, encoded() if content is None else content)


def add(table, subject, colour="teal", **options):
    """The new picture's key."""
    entry = upload(table.gm.actor, [named(encoded(colour))], subject=subject, **options)
    return entry.result["ids"][0]


def post(person, content=None, headers=None, **fields):
    url = person.api.url("pictures/")
    return person.api.client.post(url, {"file": named(content), **fields}, headers=headers)


def sees(table, person, key):
    """By the page's address and by the API's, which must agree."""
    by_cookie = person.web.get(table.url("known-picture", key)).status_code
    assert person.api.get(f"pictures/{key}/file/").status_code == by_cookie
    assert by_cookie in (200, 404)
    return by_cookie == 200
