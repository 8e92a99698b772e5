"""File downloads, for pages and the API."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify


def attachment(content: bytes, title: str, extension: str, media_type: str) -> HttpResponse:
    """`title` may be users' text: the file is named after its letters and digits."""
    name = f"{slugify(title, allow_unicode=True) or 'tablekeep'}.{extension}"
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(content, media_type, headers={"Content-Disposition": disposition})
