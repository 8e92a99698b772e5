from campaign.api.endpoints import action_paths
from campaign.world.knowledge import services

campaign_urls = action_paths("reveals/", services.reveal, "reveals")
