from django.db.models import F, Q, QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.prepared import prepared_count
from campaign.world.calendar.queries import today
from rules.standing.tiers import TIERS, Tier
from standing.records.models import Record
from standing.records.queries import in_play
from standing.relationships.neglect.house_rules import NEGLECT

_ABOVE_FLOOR = Q(
    Q(tier=F("floor"), score__gt=0),
    *(
        Q(floor=floor, tier__in=TIERS[floor.rank + 1 :])
        for floor in (Tier.DISLIKED, Tier.NEUTRAL, Tier.LIKED)
    ),
    _connector=Q.OR,
)


def long_untouched(campaign: Campaign) -> QuerySet[Record]:
    """The records that Neglect is offered for, each with `days` since its last change."""
    day = today(campaign).number
    return _untouched_since(campaign, day - NEGLECT.of(campaign).days).annotate(days=day - F("day"))


def count_long_untouched(campaign: Campaign) -> int:
    return _counted(campaign, today(campaign).number - NEGLECT.of(campaign).days)


def _untouched_since(campaign: Campaign, day: int) -> QuerySet[Record]:
    living = in_play(campaign).filter(character__archived=False, target__dead=False)
    return living.filter(_ABOVE_FLOOR, day__lte=day)


_counted = prepared_count(_untouched_since)
