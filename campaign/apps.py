from django.apps import AppConfig

from campaign.core.features import feature_modules


class CampaignConfig(AppConfig):
    name = "campaign"

    def ready(self) -> None:
        # Every process must register the same actions and hooks, or its writes would differ.
        for name in ("services", "lists", "player", "tasks"):
            feature_modules(name)
