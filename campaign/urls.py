"""Gathers each feature's routes: from `views` for the browser, and from `api` for REST."""

from django.urls import URLPattern, URLResolver, include, path, register_converter

from campaign.core.features import feature_modules
from campaign.core.rows.keys import KeyConverter
from campaign.web.routing import Routes

register_converter(KeyConverter, "key")

from campaign.api import house_rules, lists  # noqa: E402 (their routes use the converter)


def routes(module: str, name: str) -> list[URLPattern | URLResolver]:
    return [route for found in feature_modules(module) for route in getattr(found, name, [])]


api = [
    *routes("api", "site_urls"),
    Routes(
        "campaigns/<key:campaign>/",
        [*routes("api", "campaign_urls"), *lists.campaign_urls, *house_rules.campaign_urls],
    ),
    path("", include("campaign.api.docs")),
]

urlpatterns = [
    path("api/v1/", include((api, "api"))),
    Routes("play/<key:campaign>/", routes("views", "player_urls")),
    Routes("gm/<key:campaign>/", routes("views", "gm_urls")),
    *routes("views", "site_urls"),
]

handler400 = "campaign.web.errors.bad_request"
handler404 = "campaign.web.errors.not_found"
handler500 = "campaign.web.errors.server_error"
