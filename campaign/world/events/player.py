"""What a character learns of an event: not whom else it involves, and not its GM notes."""

from typing import TypedDict

from campaign.world.events.models import Event
from campaign.world.knowledge.kinds import KNOWABLES, Knowable
from rules.recurrence import Repeat


class EventDetails(TypedDict):
    label: str
    start: list[int]
    repeat: str
    every: int
    times: int | None


def _details(event: Event) -> EventDetails:
    once = event.repeat == Repeat.ONCE
    return {
        "label": event.name,
        "start": list(event.written),
        "repeat": str(event.repeat),
        "every": 1 if once else event.every,
        "times": None if once else event.times,
    }


KNOWN_EVENTS = KNOWABLES.add(
    Knowable(
        kind="event",
        model=Event,
        text="text",
        details=_details,
        describe=lambda event: f"the event “{event}”",
    )
)
