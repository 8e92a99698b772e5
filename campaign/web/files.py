"""File downloads, for pages and the API."""

from typing import IO

from django.http import FileResponse, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify


def attachment(content: bytes, title: str, extension: str, media_type: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=_name(title, extension))
    return HttpResponse(content, media_type, headers={"Content-Disposition": disposition})


def large_attachment(file: IO[bytes], title: str, extension: str, media_type: str) -> FileResponse:
    """Sends the whole of an open file, a block at a time, and then closes it."""
    file.seek(0)
    name = _name(title, extension)
    return FileResponse(file, content_type=media_type, as_attachment=True, filename=name)


def _name(title: str, extension: str) -> str:
    """`title` may be users' text: the file is named after its letters and digits."""
    return f"{slugify(title, allow_unicode=True) or 'tablekeep'}.{extension}"
