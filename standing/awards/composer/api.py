from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.parsing import Key
from standing.awards.api import GrantBody
from standing.awards.composer import services
from standing.records.api import LineBody
from standing.records.services import MOST_TARGETS


class MixedLineBody(LineBody):
    favor = Key(required=False)
    gift = serializers.CharField(required=False, help_text="Its name.")
    quest = Key(required=False)


class MixedBody(GrantBody):
    lines = MixedLineBody(many=True, max_length=MOST_TARGETS)  # type: ignore[call-arg]
    confirm_hated = serializers.BooleanField(required=False)
    override = serializers.BooleanField(required=False)


class RecordMixed(ActionEndpoint):
    service = services.record_mixed
    body = MixedBody


campaign_urls = action_paths("standing/mixed/", RecordMixed, "mixed")
