"""A page's Add menu, which offers what the page has no section for yet."""

from urllib.parse import urlencode

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.models import GameRow
from campaign.web.access import at
from campaign.web.plugs import ADDITIONS, Addition


def additions_to(campaign: Campaign, row: GameRow, key: str) -> list[tuple[str, str]]:
    """Each line's label and address. `key` is the row's name in an address."""

    def url(addition: Addition) -> str:
        if addition.query is None:
            return at(campaign, addition.route, key)
        return f"{at(campaign, addition.route)}?{urlencode(addition.query(row))}"

    here = (each for each in ADDITIONS if isinstance(row, each.to) and campaign.plays(each.game))
    offered = sorted((each for each in here if each.fits(row)), key=lambda each: each.order)
    return [(each.label, url(each)) for each in offered]
