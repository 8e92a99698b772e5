from campaign.api.endpoints import action_paths
from standing.quests import services

campaign_urls = [
    *action_paths("quests/<key:quest>/status/", services.set_status, "quest-status"),
    *action_paths("quests/<key:quest>/finish/", services.finish, "quest-finish"),
    *action_paths("objectives/<key:objective>/tick/", services.tick, "objective-tick"),
    *action_paths("objectives/<key:objective>/move/", services.move_objective, "objective-move"),
]
