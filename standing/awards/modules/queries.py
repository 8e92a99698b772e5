from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from django.db.models import Count, Q, QuerySet

from campaign.core.campaigns.models import Campaign
from rules.steps import listed
from standing.awards.modules.models import Firing, Module, ScriptedEvent, ScriptedValue


@dataclass(frozen=True)
class Script:
    """An event with its values and each time that it was fired, oldest first."""

    event: ScriptedEvent
    values: list[ScriptedValue] = field(default_factory=list)
    firings: list[Firing] = field(default_factory=list)

    @property
    def fired(self) -> list[str]:
        """For whom and when: "Mara and Dov on 3 Thaw, year 1"."""
        return fired(self.firings)


def scripts(events: Sequence[ScriptedEvent]) -> list[Script]:
    found = {event.id: Script(event) for event in events}
    values = ScriptedValue.objects.filter(event__in=events, archived=False)
    for value in values.select_related("target").order_by("serial"):
        found[value.event_id].values.append(value)
    firings = Firing.objects.filter(event__in=events)
    for firing in firings.select_related("character").order_by("serial"):
        found[firing.event_id].firings.append(firing)
    return list(found.values())


def fired(firings: Sequence[Firing]) -> list[str]:
    by_date: dict[str, dict[str, None]] = defaultdict(dict)
    for firing in firings:
        by_date[firing.date][firing.character.name] = None
    return [f"{listed(list(names))} on {date}" for date, names in by_date.items()]


def live_events(campaign: Campaign) -> QuerySet[ScriptedEvent]:
    live = ScriptedEvent.objects.filter(campaign=campaign, archived=False, module__archived=False)
    return live.select_related("module").order_by("module__searchable", "module", "serial")


def with_progress(modules: QuerySet[Module]) -> QuerySet[Module]:
    live = Q(events__archived=False)
    return modules.annotate(
        scripted=Count("events", filter=live, distinct=True),
        fired=Count("events__firings__event", filter=live, distinct=True),
    )
