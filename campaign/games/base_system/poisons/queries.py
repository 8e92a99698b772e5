from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.games.base_system.poisons.models import Poisoning


def running(campaign: Campaign) -> QuerySet[Poisoning]:
    """Active poisonings, soonest first. One in a dead victim ends when it next falls due."""
    rows = Poisoning.objects.filter(campaign=campaign, due__isnull=False)
    whole = rows.select_related("poison", "vitals__character", "vitals__individual")
    return whole.order_by("due", "serial")
