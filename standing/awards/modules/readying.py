"""A session plan can hold a scripted event ready to fire."""

from collections.abc import Sequence

from campaign.core.campaigns.models import Campaign, Game
from campaign.world.plans.kinds import ReadyKind
from standing.awards.modules.models import Firing, ScriptedEvent


def _fired(campaign: Campaign, events: Sequence[ScriptedEvent]) -> list[ScriptedEvent]:
    fired = set(Firing.objects.filter(event__in=events).values_list("event", flat=True))
    return [event for event in events if event.id in fired]


SCRIPTED_EVENT = ReadyKind(
    name="scripted_event",
    label="Module",
    rows=lambda campaign: ScriptedEvent.objects.filter(
        campaign=campaign, archived=False, module__archived=False
    ).select_related("module"),
    searched=("name", "module__name"),
    title=lambda event: f"{event.module}: {event}",
    route="scripted-events-show",
    button="gm/standing/awards/modules/ready.html",
    used=_fired,
    used_word="Fired",
    game=Game.CODEX,
    order=60,
)
