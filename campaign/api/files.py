"""Endpoints that accept a file, and endpoints that return one."""

from dataclasses import dataclass
from typing import Any

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request

from campaign.api.endpoints import Endpoint
from campaign.api.rendering import JSONParser


@extend_schema_field(OpenApiTypes.BINARY)
class Upload(serializers.FileField):
    pass


class TakesFile(Endpoint):
    """Accepts a multipart body, for a serializer that has an `Upload` field."""

    parser_classes = [MultiPartParser, JSONParser]


@dataclass(frozen=True)
class File:
    """The `shape` of an answer that is a file of one of these types."""

    media_types: tuple[str, ...]


class GivesFile(Endpoint):
    """Returns an `attachment`. An error is still JSON, whatever the `Accept` header says."""

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)
