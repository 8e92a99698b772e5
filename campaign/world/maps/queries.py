from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.world.maps.models import MapPin
from campaign.world.pictures.models import Picture


def maps_of(campaign: Campaign) -> QuerySet[Picture]:
    maps = Picture.objects.filter(campaign=campaign, map=True, archived=False)
    maps = maps.filter(subject__archived=False).select_related("subject")
    return maps.order_by("subject__searchable", "serial")


def named_pins() -> QuerySet[MapPin]:
    """With all that naming a pin and its map reads."""
    return MapPin.objects.select_related("subject", "map__subject", "leads_to__subject")
