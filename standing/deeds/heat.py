"""The "Running hot" page: how often each character has done each deed in each place."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import Case, Count, F, Max, Min, Q, QuerySet, TextField, Value, When

from campaign.core.campaigns.models import Campaign
from rules.standing import witness as rule
from standing.deeds.house_rules import REPEATS
from standing.deeds.models import Deed
from standing.deeds.queries import groups


@dataclass(frozen=True)
class Heat:
    # The serial of the first of these deeds.
    opened: int
    last: Deed
    deed_type: str
    deeds: int
    seen: int
    # The Witness Probability of one more deed, done in the same way as the last.
    next_probability: int


def tallies(campaign: Campaign, **filters: Any) -> QuerySet[Any]:
    """Count deeds by place, character and type. Types in one group are counted together."""
    named = [When(folded__in=group.members, then=Value(group.name)) for group in groups(campaign)]
    found = Deed.objects.filter(campaign=campaign, **filters).annotate(
        group=Case(*named, default=Value(""), output_field=TextField()),
        alone=Case(When(group="", then=F("folded"))),
    )
    return found.values("location", "character", "group", "alone").annotate(
        count=Count("id"),
        seen=Count("id", filter=Q(witnessed=True)),
        first=Min("serial"),
        last=Max("serial"),
    )


def heat_of(campaign: Campaign, rows: Iterable[Any]) -> list[Heat]:
    rows, repeats = list(rows), REPEATS.of(campaign)
    latest = Deed.objects.filter(campaign=campaign, serial__in=[row["last"] for row in rows])
    by_serial = {deed.serial: deed for deed in latest.select_related("character", "location")}
    found = []
    for row in rows:
        last = by_serial[row["last"]]
        figure = rule.probability(last.circumstances, row["count"], repeats).result
        name = row["group"] or last.deed_type
        found.append(Heat(row["first"], last, name, row["count"], row["seen"], figure))
    return found


def hottest_first(campaign: Campaign, **filters: Any) -> list[Heat]:
    found = heat_of(campaign, tallies(campaign, **filters))
    return sorted(found, key=lambda heat: (-heat.next_probability, -heat.deeds, heat.opened))
