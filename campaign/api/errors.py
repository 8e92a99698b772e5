"""Gives errors from services, serializers, DRF and Django the same format."""

from collections.abc import Iterator
from typing import Any, TypedDict

from django.core.exceptions import RequestDataTooBig
from rest_framework.exceptions import ValidationError
from rest_framework.response import Response
from rest_framework.settings import api_settings
from rest_framework.views import exception_handler

from campaign.core.refusals import Invalid, Refusal


class Problem(TypedDict):
    field: str | None
    message: str


class Error(TypedDict):
    code: str
    detail: str
    errors: list[Problem]


def error_body(code: str, problems: list[Problem]) -> Error:
    lines = (": ".join(filter(None, [each["field"], each["message"]])) for each in problems)
    return {"code": code, "detail": " ".join(lines), "errors": problems}


def refusal_body(refusal: Refusal) -> dict[str, Any]:
    problem: Problem = {"field": refusal.field, "message": refusal.message}
    return {**error_body(refusal.code, [problem]), **refusal.details}


def handle(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, RequestDataTooBig):
        error = Invalid("The request is too large.")
    if isinstance(error, Refusal):
        return Response(refusal_body(error), error.status)
    response = exception_handler(error, context)
    if response and isinstance(error, ValidationError):
        response.data = error_body(Invalid.code, list(_problems(error.detail)))
    elif response:
        detail = response.data["detail"]
        response.data = error_body(detail.code, [{"field": None, "message": detail}])
    return response


def _problems(detail: Any, *path: str) -> Iterator[Problem]:
    if isinstance(detail, str):
        named = [part for part in path if part != api_settings.NON_FIELD_ERRORS_KEY]
        yield {"field": ".".join(named) or None, "message": detail}
        return
    for name, inner in detail.items() if isinstance(detail, dict) else enumerate(detail):
        listed = isinstance(detail, list) and isinstance(inner, str)
        yield from _problems(inner, *path, *([] if listed else [str(name)]))
