from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.world.cast.models import CastMember


def cast(campaign: Campaign) -> QuerySet[CastMember]:
    return CastMember.objects.filter(campaign=campaign, archived=False)


def holders(campaign: Campaign) -> QuerySet[CastMember]:
    """Those who hold an opinion of their own: Affiliations, and Individuals who are in none."""
    return cast(campaign).filter(affiliation=None)


def is_individual(row: object) -> bool:
    return isinstance(row, CastMember) and not row.is_affiliation
