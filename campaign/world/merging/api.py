from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.parsing import Key, Keys, OneOf, StrictSerializer
from campaign.world.merging import services


class MergeBody(StrictSerializer):
    duplicate = Key()
    into = Key()
    keep_standing = OneOf(services.Keep, required=False)
    except_for = Keys(required=False)
    confirm_seen = serializers.BooleanField(required=False)


class MergeEntries(ActionEndpoint):
    service = services.merge_entries
    body = MergeBody


campaign_urls = action_paths("merges/", MergeEntries, "merges")
