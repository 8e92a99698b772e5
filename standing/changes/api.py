from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.signatures import serializer_for
from standing.changes.services import override_standing


class Override(ActionEndpoint):
    service = override_standing
    # The API never gives out a record's version.
    body = serializer_for(override_standing.service, "OverrideBody", without=["version"])


campaign_urls = action_paths("standing/overrides/", Override, "overrides")
