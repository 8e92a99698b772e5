from django.db.models import OuterRef, QuerySet, Subquery

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.models import Entry
from standing.records.models import HeldAct


def held_acts(campaign: Campaign) -> QuerySet[HeldAct]:
    """Oldest first, each with the `summary` and the `date` of the entry that held it."""
    entry = Entry.objects.filter(campaign=campaign, serial=OuterRef("held_by"))
    told = {name: Subquery(entry.values(name)[:1]) for name in ("summary", "date")}
    return HeldAct.objects.filter(campaign=campaign).annotate(**told).order_by("serial")
