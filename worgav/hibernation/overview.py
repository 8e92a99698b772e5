"""The state of each of a campaign's domains, for the GM's Hibernation page."""

from typing import Any

from django.db.models import Case, DateTimeField, Exists, F, OuterRef, Q, QuerySet, When
from django.db.models.functions import Now

from campaign.core.campaigns.models import Campaign
from worgav.hibernation.models import State
from worgav.hibernation.queries import (
    HELD,
    INTERVAL,
    PAUSED,
    TICKS,
    coming_raids,
    domains_with_state,
    doubts,
)


def overview(campaign: Campaign) -> QuerySet[Any]:
    running = Q(~PAUSED, state=State.HIBERNATING)
    settled = Q(vigil__state=State.HIBERNATING)
    domains: QuerySet[Any] = (
        domains_with_state()
        .filter(campaign=campaign, archived=False)
        .annotate(
            ticks=TICKS,
            running=running,
            next_at=Case(
                When(running & settled, then=F("vigil__since") + INTERVAL),
                output_field=DateTimeField(),
            ),
            failed=Q(vigil__failed_at__isnull=False),
            in_doubt=Exists(doubts(campaign).filter(domain=OuterRef("id"))),
            raided=Exists(coming_raids().filter(domain=OuterRef("id"), at__lte=Now())),
            held=Exists(coming_raids().filter(HELD, domain=OuterRef("id"))),
        )
    )
    return domains.order_by("serial")
