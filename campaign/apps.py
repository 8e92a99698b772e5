from django.apps import AppConfig

from campaign.core.features import feature_modules


class CampaignConfig(AppConfig):
    name = "campaign"

    def ready(self) -> None:
        # Web server, worker and commands must all see the same plugs, or writes would differ.
        for name in ("services", "lists", "player", "tasks"):
            feature_modules(name)
