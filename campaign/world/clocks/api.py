from campaign.api.endpoints import action_paths
from campaign.world.clocks import services

campaign_urls = [
    *action_paths("clocks/<key:clock>/tick/", services.tick, "clock-tick"),
    *action_paths("clocks/<key:clock>/consequence/", services.set_consequence, "clock-consequence"),
    *action_paths("clocks/<key:clock>/settle/", services.settle, "clock-settle"),
]
