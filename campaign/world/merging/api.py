from campaign.api.endpoints import action_paths
from campaign.world.merging import services

campaign_urls = action_paths("merges/", services.merge_entries, "merges")
