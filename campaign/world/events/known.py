"""Events as a player has them. All that they read comes from `Fact`."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.safestring import SafeString

from campaign.core.rows import markdown
from campaign.core.rows.keys import key_column
from campaign.core.rows.wikilinks import WikiLink
from campaign.world.calendar.queries import today
from campaign.world.events.models import Event
from campaign.world.events.player import KNOWN_EVENTS
from campaign.world.events.queries import When, live_events
from campaign.world.knowledge.models import Fact
from campaign.world.wiki.pages import once_each
from campaign.world.wiki.readers import Reader
from rules.calendar import GameDate
from rules.recurrence import Repeat, Schedule


@dataclass(frozen=True)
class KnownEvent:
    reader: Reader
    fact: Fact
    when: When

    @property
    def name(self) -> str:
        return str(self.fact.details["label"])

    @property
    def html(self) -> SafeString:
        def destination(link: WikiLink) -> markdown.Destination | None:
            if link.name not in self.fact.links:
                return None
            return markdown.Destination(self.reader.url("wiki-page", link.name), link.name)

        return markdown.prose(self.fact.text, link=destination, picture=self.reader.picture_url)


def known_events(reader: Reader, facts: Iterable[Fact], now: GameDate) -> list[KnownEvent]:
    """By date."""
    events = []
    for fact in once_each(reader, facts):
        told = fact.details
        often = Repeat(told["repeat"]), told["every"], told["times"]
        schedule = Schedule(now.reckoning, tuple(told["start"]), *often)
        events.append(KnownEvent(reader, fact, When.of(schedule, now)))
    return sorted(events, key=lambda each: (each.when.ahead, each.name, each.fact.thing))


def with_keys(reader: Reader, keys: Collection[str], now: GameDate) -> dict[str, KnownEvent]:
    facts = _facts(reader).filter(thing__in=keys)
    return {each.fact.thing: each for each in known_events(reader, facts, now)}


def every_event(reader: Reader) -> list[KnownEvent]:
    return known_events(reader, _facts(reader), today(reader.campaign))


def rows_known(reader: Reader) -> QuerySet[Event]:
    """For choosing and ordering only, by the name and the dates that they have been told."""
    events = live_events(reader.campaign).alias(own=key_column())
    return events.filter(Exists(_facts(reader).filter(thing=OuterRef("own"))))


def _facts(reader: Reader) -> QuerySet[Fact]:
    return Fact.objects.filter(character__in=reader.ids, kind=KNOWN_EVENTS.kind)
