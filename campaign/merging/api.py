from rest_framework import serializers

from campaign.api.calls import ActionCall, with_preview
from campaign.api.parsing import Body, Key, Keys, OneOf
from campaign.merging import services


class MergeBody(Body):
    duplicate = Key()
    into = Key()
    keep_standing = OneOf(services.Keep, required=False)
    except_for = Keys(required=False)
    confirm_seen = serializers.BooleanField(required=False)


class MergeEntries(ActionCall):
    service = services.merge_entries
    body = MergeBody


campaign_urls = with_preview("merges/", MergeEntries, "merges")
