"""Builds the OpenAPI schema from what each endpoint declares."""

import inspect
import re
from typing import Any

from django.conf import settings
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent, is_serializer, resolve_type_hint
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse

Json = dict[str, Any]

_IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    location=OpenApiParameter.HEADER,
    description="A repeat with the same key and body changes nothing, and gets the first answer.",
)
_IF_NONE_MATCH = OpenApiParameter(
    "If-None-Match",
    location=OpenApiParameter.HEADER,
    description="The `ETag` of an earlier answer. If this one would be the same, it is a 304.",
)


class Schema(AutoSchema):
    # DRF imports this class while it defines APIView, so `isinstance` cannot be used on `view`.
    view: Any

    def _is_list_view(self, serializer: Any = None) -> bool:
        # True would wrap the whole page in an array.
        return False

    def _is_paged(self) -> bool:
        return self.method == "GET" and hasattr(self.view, "page")

    def get_operation_id(self) -> str:
        keys = [name for name in re.findall(r"{(\w+)}", self.path) if name != "campaign"]
        name = super().get_operation_id()
        if self._is_paged():
            name = name.removesuffix("retrieve") + "list"
        return "_by_".join([name, *keys])

    def get_serializer_name(self, serializer: Any, direction: Any) -> str:
        """Prefixed with the feature's name, since two features may use the same class name."""
        package = type(serializer).__module__.rpartition(".")[0]
        feature = package.partition(".")[2] if package in settings.FEATURES else ""
        return f"{feature.title().replace('_', '')}{type(serializer).__name__}"

    def get_description(self) -> str:  # type: ignore[override]
        service = getattr(self.view, "service", None) if self.method != "GET" else None
        text = inspect.cleandoc((service.service if service else self.view).__doc__ or "")
        return text if self.view.writes or not service else f"A preview: nothing changes. {text}"

    def get_override_parameters(self) -> list[Any]:
        if self.method == "GET":
            query = [self.view.query] if self.view.query().fields else []
            return [*query, _IF_NONE_MATCH]
        return [_IDEMPOTENCY_KEY] if self.view.writes and self.view.idempotent else []

    def get_request_serializer(self) -> Any:
        return self.view.body_for(self.method)

    def _get_response_bodies(self, direction: Any = "response") -> Json:
        from campaign.api.errors import Error

        answers = self.view.answers(self.method) | ({304: None} if self.method == "GET" else {})
        schemas = {str(status): shape and self._schema(shape) for status, shape in answers.items()}
        media = {str(status): getattr(s, "media_types", None) for status, s in answers.items()}
        if self._is_paged():
            following = {"type": "string", "format": "uri", "nullable": True}
            properties = {"results": {"type": "array", "items": schemas["200"]}, "next": following}
            schemas["200"] = {"type": "object", "properties": properties, "required": [*properties]}
        error = ResolvedComponent("Error", ResolvedComponent.SCHEMA, self._schema(Error), Error)
        self.registry.register_on_missing(error)
        return {
            status: self._get_response_for_code(
                OpenApiResponse(schema), status, media.get(status), direction
            )
            for status, schema in {**schemas, "4XX": error.ref}.items()
        }

    def _schema(self, shape: Any) -> Json:
        """A shape is a type, a serializer, or a tuple of them that each give some fields."""
        if isinstance(shape, tuple):
            return {"allOf": [self._schema(part) for part in shape if part]}
        if hasattr(shape, "perhaps"):
            return {k: v for k, v in self._schema(shape.perhaps).items() if k != "required"}
        if hasattr(shape, "media_types"):
            return {"type": "string", "format": "binary"}
        if is_serializer(shape):
            return dict(self.resolve_serializer(shape, "response").ref)
        return dict(_overlapping(resolve_type_hint(shape)))


def _overlapping(schema: Any) -> Any:
    """A value may fit several parts of a Python union, which `oneOf` would forbid."""
    if isinstance(schema, dict):
        return {"anyOf" if k == "oneOf" else k: _overlapping(v) for k, v in schema.items()}
    return [_overlapping(part) for part in schema] if isinstance(schema, list) else schema
