"""The schema and its interactive pages, served from the package with no internet."""

from functools import cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.csp import CSP
from django.views.decorators.csp import csp_override
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.views import SpectacularSwaggerSplitView
from rest_framework.permissions import AllowAny

from campaign.api.rendering import JSONRenderer

_open = {"authentication_classes": [], "permission_classes": [AllowAny]}
# Swagger UI styles itself inline, and draws its icons from data: URLs.
_swagger_policy = csp_override(
    {
        **settings.SECURE_CSP,
        "style-src": [CSP.SELF, CSP.UNSAFE_INLINE],
        "img-src": [CSP.SELF, "data:"],
    }
)


@cache
def _document() -> bytes:
    """Cached, because it is slow to build and anybody may request it."""
    return JSONRenderer().render(SchemaGenerator().get_schema(public=True))


@require_safe
def schema(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_document(), "application/json")


urlpatterns = [
    path("schema/", schema, name="schema"),
    path(
        "docs/",
        _swagger_policy(SpectacularSwaggerSplitView.as_view(url_name="api:schema", **_open)),
        name="docs",
    ),
]
