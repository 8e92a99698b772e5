from typing import Any, NotRequired, TypedDict

from django.http import HttpResponseBase
from django.urls import path
from django.utils.http import quote_etag
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint, Lookup
from campaign.api.etags import unchanged
from campaign.core.players.projection import edition, project, viewer_in
from campaign.core.players.sections import SECTIONS, CharacterSection, Section, TableSection


def _shape(name: str, kind: type[Section], **more: Any) -> Any:
    # A section is absent from a campaign that does not play its game.
    sections = {s.name: NotRequired[s.shape] for s in SECTIONS if isinstance(s, kind)}
    return TypedDict(name, {"id": str, "name": str, **more, **sections})  # type: ignore[operator]


KnownCharacter = _shape("KnownCharacter", CharacterSection)
Known = _shape("Known", TableSection, characters=list[KnownCharacter])  # type: ignore[valid-type]


class Me(CampaignEndpoint):
    """All that the caller's characters know. Poll it with `If-None-Match`."""

    for_players = True
    shape = Known

    def get(self, request: Request, campaign: str) -> HttpResponseBase:
        self.parsed_query()
        if same := unchanged(request, quote_etag(edition(self.seat.digests))):
            return same
        # The tag comes from what is sent, in case a write has landed since the seat was read.
        view = project(self.campaign, self.seat)
        return Response(view.as_json(), headers={"ETag": quote_etag(edition(view.digests()))})


class ViewAs(Lookup):
    """What a player gets from `me/`. The key is the id of a member or of a character."""

    shape = Known

    def look_up(self, key: str) -> dict[str, Any]:
        return project(self.campaign, viewer_in(self.campaign, key)).as_json()


campaign_urls = [
    path("me/", Me.as_view(), name="me"),
    path("view-as/<key:key>/", ViewAs.as_view(), name="view-as"),
]
