"""Which events fall when. Events that happen once are found by an index, and the rest by rule."""

from dataclasses import dataclass

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.keys import key_column
from campaign.core.rows.prepared import prepared
from campaign.world.events.models import REPEATS, Event, Involvement, place_of
from campaign.world.links.models import WikiTarget
from rules.calendar import GameDate
from rules.recurrence import Schedule


@dataclass(frozen=True)
class Due:
    event: Event
    schedule: Schedule
    # Those of its times that were asked about. Never empty.
    times: range

    @property
    def first(self) -> GameDate:
        return self.schedule.reckoning.date(self.schedule.day(self.times[0]))


def live_events(campaign: Campaign) -> QuerySet[Event]:
    return Event.objects.filter(campaign=campaign, archived=False).defer("text", "gm_notes")


def concerning(campaign: Campaign, subject: str) -> list[str]:
    """The ids of the events that are about a subject, involve it, or link to it."""
    involved = Involvement.objects.filter(subject=subject).values_list(key_column("event"))
    linking = WikiTarget.objects.filter(target=subject, source_model=Event._meta.label_lower)
    own = Event.objects.filter(subject=subject).values_list(key_column())
    keys = own.union(involved, linking.values_list("source"), all=True)
    return [campaign.id_of(key) for (key,) in keys]


@prepared
def _candidates(campaign: Campaign, after: int, until: int, *, most: int) -> QuerySet[Event]:
    begun = live_events(campaign).filter(place__lte=until)
    once = begun.filter(~REPEATS, place__gt=after).order_by("place", "name", "id")
    return begun.filter(REPEATS).union(once[:most], all=True)


def due(campaign: Campaign, first: GameDate, last: GameDate, most: int) -> list[Due]:
    """What falls from one day to another, soonest first. `most` limits those that happen once."""
    reckoning = last.reckoning
    after = place_of(reckoning.written(first.number - 1))
    found = []
    for event in _candidates(campaign, after, place_of(last.written), most=most):
        schedule = event.schedule(reckoning)
        if times := schedule.between(first.number, last.number):
            found.append(Due(event, schedule, times))
    return sorted(found, key=lambda d: (d.schedule.day(d.times[0]), d.event.name, d.event.id))


def latest(
    events: QuerySet[Event], today: GameDate, until: int, most: int
) -> list[tuple[int, Event]]:
    """Each that has happened, with its last day so far, going back from day `until`."""
    reckoning, until = today.reckoning, min(until, today.number)
    once = events.filter(~REPEATS, place__lte=place_of(reckoning.written(until)))
    found = [*once.order_by("-place", "name", "id")[:most], *_repeating(events)]
    days = ((event.schedule(reckoning).last_by(today.number), event) for event in found)
    past = [(day, event) for day, event in days if day is not None and day <= until]
    return sorted(past, key=lambda each: -each[0])[:most]


def coming(
    events: QuerySet[Event], today: GameDate, since: int, most: int
) -> list[tuple[int, Event]]:
    """Each that will happen after today, with its next day, going on from day `since`."""
    reckoning, since = today.reckoning, max(since, today.number + 1)
    once = events.filter(~REPEATS, place__gt=place_of(reckoning.written(since - 1)))
    found = [*once.order_by("place", "name", "id")[:most], *_repeating(events)]
    days = ((event.schedule(reckoning).next_from(today.number + 1), event) for event in found)
    ahead = [(day, event) for day, event in days if day is not None and day >= since]
    return sorted(ahead, key=lambda each: each[0])[:most]


def _repeating(events: QuerySet[Event]) -> QuerySet[Event]:
    return events.filter(REPEATS).order_by("name", "id")


@dataclass(frozen=True)
class When:
    """An event's date, as a list gives it: the next if there is one, or else the last."""

    date: GameDate
    repeats: str
    # Negative once it has passed.
    ahead: int

    @classmethod
    def of(cls, schedule: Schedule, today: GameDate) -> When:
        day = schedule.next_from(today.number)
        day = schedule.last_by(today.number) if day is None else day
        assert day is not None
        return cls(schedule.reckoning.date(day), schedule.in_words, day - today.number)

    @property
    def from_now(self) -> str:
        if self.ahead < 0:
            return ""
        return {0: "Today", 1: "Tomorrow"}.get(self.ahead, f"In {self.ahead:,} days")
