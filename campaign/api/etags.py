"""Conditional GETs. An ETag is a hash of the response, so it is never stale and leaks nothing."""

from django.http import HttpResponse, HttpResponseBase, HttpResponseNotModified
from django.utils.cache import set_response_etag
from django.utils.http import parse_etags
from rest_framework.request import Request
from rest_framework.response import Response


def unchanged(request: Request, tag: str) -> HttpResponse | None:
    """A 304, if the request's `If-None-Match` has this ETag."""
    # A proxy that compresses marks the tag as weak.
    held = [
        each.removeprefix("W/") for each in parse_etags(request.headers.get("If-None-Match", ""))
    ]
    return HttpResponseNotModified(headers={"ETag": tag}) if {tag, "*"} & {*held} else None


def tagged(request: Request, response: HttpResponse) -> HttpResponseBase:
    if "ETag" not in response:
        set_response_etag(response.render() if isinstance(response, Response) else response)
    return unchanged(request, response["ETag"]) or response
