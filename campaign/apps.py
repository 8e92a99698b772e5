from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate

from campaign.core.features import feature_modules


class CampaignConfig(AppConfig):
    name = "campaign"

    def ready(self) -> None:
        # Every process must register the same actions and hooks, or its writes would differ.
        for name in ("services", "lists", "player", "tasks"):
            feature_modules(name)
        post_migrate.connect(_rebuild_indexes, sender=self)


def _rebuild_indexes(**signal: Any) -> None:
    from campaign.core.rebuilding import after_migrating

    if signal.get("plan"):
        after_migrating()
