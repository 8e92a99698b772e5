"""Error pages. They never repeat the request, so hidden and missing things look the same."""

import sys

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

from campaign.api.errors import refusal_body
from campaign.core.outages import outage
from campaign.core.refusals import Invalid, NotFound, Refusal

URLENCODED = "application/x-www-form-urlencoded"


class Failed(Refusal):
    code, status = "failed", 500


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, Invalid("The request is too large, or is not meant for this server."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, NotFound(), "not_found")


def server_error(request: HttpRequest) -> HttpResponse:
    if not (unavailable := outage(sys.exception())):
        return refuse(request, Failed("Something went wrong on the server."))
    posted = request.method == "POST"
    response = refuse(request, unavailable, "unavailable", posted=posted, kept=_kept(request))
    response["Retry-After"] = "5"
    return response


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = "The page had expired, or cookies are off. Go back, reload it and try again."
    return HttpResponse(render_to_string("shared/error.html", {"message": message}), status=403)


def _kept(request: HttpRequest) -> list[tuple[str, list[str]]]:
    """A form's fields, if it can be sent again safely and has no file or password."""
    if request.path.startswith("/api/") or request.content_type != URLENCODED:
        return []
    fields = request.POST
    safe = "request_key" in fields and not any("password" in name for name in fields)
    return list(fields.lists()) if safe else []


def refuse(
    request: HttpRequest, refusal: Refusal, template: str = "error", **context: object
) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse(refusal_body(refusal), status=refusal.status)
    page = render_to_string(f"shared/{template}.html", {"message": refusal.message, **context})
    return HttpResponse(page, status=refusal.status)
