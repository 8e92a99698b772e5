"""Where a picture's file is. Each address holds only the picture's own key."""

from django.http import HttpRequest

from campaign.core.campaigns.models import Campaign
from campaign.web.access import at
from campaign.world.pictures.models import Size


def gm_url(campaign: Campaign, key: str, size: str = Size.PAGE) -> str:
    return _sized(at(campaign, "picture-file", key), size)


def player_url(campaign: Campaign, key: str, size: str = Size.PAGE) -> str:
    """It also answers a GM, who may be viewing as a player."""
    return _sized(at(campaign, "known-picture", key), size)


def api_url(request: HttpRequest, campaign: Campaign, key: str, size: str = Size.FULL) -> str:
    """For a GM or a player, with a token or a signed-in browser."""
    return request.build_absolute_uri(_sized(at(campaign, "api:picture-file", key), size))


def _sized(path: str, size: str) -> str:
    return path if size == Size.FULL else f"{path}?size={size}"
