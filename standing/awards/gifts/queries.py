from typing import Any

from django.db.models import Count, QuerySet

from campaign.world.cast.models import CastMember
from standing.awards.gifts.models import Gift


def gift_list(member: CastMember) -> QuerySet[Gift]:
    return Gift.objects.filter(target=member, archived=False).order_by("searchable")


def with_counts(gifts: QuerySet[Gift]) -> QuerySet[Any]:
    """Each has `given`: how many times, by anybody."""
    return gifts.annotate(given=Count("givings"))
