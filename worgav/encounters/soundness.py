"""Checks a restored file for what the tracker assumes to be true."""

from django.db.models import F

from campaign.core.campaigns.models import Campaign
from campaign.core.refusals import Invalid
from worgav.champions.models import Champion
from worgav.encounters.models import Hazard, Unit


def check_lineups(campaign: Campaign) -> None:
    units = Unit.objects.filter(campaign=campaign)
    for rows in (units, Hazard.objects.filter(campaign=campaign)):
        if rows.exclude(target=None).exclude(target__encounter=F("encounter")).exists():
            raise Invalid("It is in another encounter.", "target")
    sheets = Champion.objects.filter(campaign=campaign).values("character")
    if units.exclude(champion=None).exclude(champion__in=sheets).exists():
        raise Invalid("A unit's character has no sheet.", "champion")
