from campaign.api.endpoints import action_paths
from campaign.world.showing import services

campaign_urls = [
    *action_paths("showing/show/", services.show_now, "show-now"),
    *action_paths("showing/put-away/", services.put_away, "put-away"),
]
