from collections.abc import Iterator

from django.urls import path

from campaign.core.campaigns.models import Campaign
from campaign.web.actions import tap_view
from campaign.web.plugs import OFFERS, Offer
from campaign.world.dice import services
from campaign.world.dice.forms import RollForm
from campaign.world.dice.queries import is_roll


@OFFERS.add
def offers(campaign: Campaign, typed: str) -> Iterator[Offer]:
    if is_roll(typed):
        yield Offer(f"Roll {typed} in secret", "roll-dice", {"dice": typed, "secret": "true"})
        yield Offer(f"Roll {typed} and show it", "roll-dice", {"dice": typed, "secret": "false"})


gm_urls = [path("dice/roll/", tap_view(services.roll_dice, RollForm), name="roll-dice")]
