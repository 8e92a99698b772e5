from typing import Any

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint, Done, Perhaps, action_paths
from campaign.api.files import TakesFile, Upload
from campaign.api.parsing import StrictSerializer, parse
from campaign.world.describing import services


class NewPortrait(StrictSerializer):
    file = Upload(help_text="A JPEG, PNG, WebP, GIF or HEIC, of at most 30 MB.")


class Portrait(TakesFile, CampaignEndpoint):
    """Set the portrait of one's own character. Send it as multipart."""

    for_players = True
    body = NewPortrait

    def post(self, request: Request, campaign: str, character: str) -> Response:
        file = parse(self.body, request.data)["file"]
        return self.answer(services.upload_portrait(self.actor, character, file))

    def answers(self, method: str) -> dict[int, Any]:
        return {201: (Perhaps(Done), None)}


_OWN = "me/characters/<key:character>/"
campaign_urls = [
    *action_paths(f"{_OWN}description/", services.describe, "own-description", preview=False),
    path(f"{_OWN}portrait/", Portrait.as_view(), name="own-portrait"),
    *action_paths(
        f"{_OWN}portrait/remove/", services.remove_portrait, "own-portrait-remove", preview=False
    ),
]
