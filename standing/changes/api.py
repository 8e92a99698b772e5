from campaign.api.endpoints import action_paths
from standing.changes.services import override_standing

campaign_urls = action_paths("standing/overrides/", override_standing, "overrides")
