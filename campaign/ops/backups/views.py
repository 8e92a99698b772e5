from typing import Any

from campaign.ops.backups import status
from campaign.web.access import SeatRequest
from campaign.web.plugs import Place, panel


@panel(Place.SETTINGS, "gm/ops/backups/status.html")
def in_settings(request: SeatRequest, place: Place) -> dict[str, Any]:
    return {"backups": status.current()}
