from campaign.api.endpoints import action_paths
from campaign.games.codex.attacks import services

campaign_urls = [
    *action_paths("basic-attacks/", services.basic_attack, "basic-attacks"),
    *action_paths("basic-attacks/heal/", services.heal, "basic-attacks-heal"),
]
