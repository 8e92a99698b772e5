from typing import Any

from campaign.backups import status
from campaign.campaigns.models import Campaign
from campaign.web.access import SeatRequest
from campaign.web.plugs import panel


@panel(Campaign, "gm/backups/status.html")
def in_settings(request: SeatRequest, campaign: Campaign) -> dict[str, Any]:
    return {"backups": status.current()}
