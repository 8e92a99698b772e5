from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.parsing import Key
from standing.awards.api import EffectBody
from standing.awards.favors import services


class FavorDoneBody(EffectBody):
    favor = Key()
    target = Key(required=False)
    confirm_hated = serializers.BooleanField(required=False)


class ApplyFavor(ActionEndpoint):
    service = services.apply_favor
    body = FavorDoneBody


campaign_urls = action_paths("standing/favors/", ApplyFavor, "favors-done")
