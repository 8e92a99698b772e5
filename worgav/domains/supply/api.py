from campaign.api.endpoints import action_paths
from worgav.domains.supply import services

campaign_urls = [
    *action_paths("domains/<key:domain>/hubs/<key:hub>/draws/", services.draw, "hub-draw"),
    *action_paths("hubs/<key:hub>/allocations/", services.allocate, "hub-allocate"),
]
