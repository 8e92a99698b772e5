from campaign.api.endpoints import action_paths
from campaign.world.pages import services

campaign_urls = action_paths(
    "subjects/<key:subject>/template/", services.use_template, "subject-template"
)
