from dataclasses import replace

from campaign.core.campaigns.lookups import rows_of
from campaign.core.campaigns.models import Campaign
from campaign.core.rows.caching import request_cached
from campaign.core.rows.prepared import first
from campaign.world.calendar.models import Clock, Era
from rules.calendar import FIRST_DAY, Calendar, GameDate, Reckoning


@request_cached
def today(campaign: Campaign) -> GameDate:
    """Services use this without `work.read`, so that the date never blocks an undo."""
    clock = first(rows_of(campaign, Clock))
    if clock is None:
        return Calendar().date(FIRST_DAY)
    eras = rows_of(campaign, Era)
    date = Calendar((Reckoning(), *(era.reckoning for era in eras))).date(clock.day)
    return replace(date, minute=clock.minute, moment=clock.moment)
