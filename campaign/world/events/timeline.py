"""The timeline: events and milestones together, in the order of their days, a page at a time."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from django.db.models import Q, QuerySet

from campaign.core.campaigns.lookups import by_id
from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.core.rows.keys import key_of
from campaign.web.access import at
from campaign.world.calendar.queries import today
from campaign.world.cast.models import CastMember
from campaign.world.events import known, queries
from campaign.world.events.milestones import CHRONICLES, Wording
from campaign.world.events.models import Event, Milestone
from campaign.world.events.naming import Named, gist, named_for
from campaign.world.knowledge.models import Fact
from campaign.world.wiki.readers import Reader
from campaign.world.wiki.texts import without_links
from rules.calendar import GameDate

EVENT = "event"
# A position is a day and a line's place in that day. It counts only what its reader can see.
_FURTHEST_DAY, _LINES_IN_A_DAY = 10**12, 10**6
LAST_POSITION = 2 * _FURTHEST_DAY * _LINES_IN_A_DAY


@dataclass(frozen=True)
class Line:
    position: int
    kind: str
    kind_label: str
    date: str
    words: Wording
    # The rest are for an event. The GM has its row, and a player what they were told.
    event: Event | known.KnownEvent | None = None
    key: str | None = None
    repeats: str = ""
    about: Named | None = None


def kinds_in(campaign: Campaign) -> dict[str, str]:
    played = (each for each in CHRONICLES if campaign.plays(each.game))
    return {EVENT: "Events", **{each.kind: each.plural for each in played}}


@dataclass(frozen=True)
class Timeline:
    """What has happened, newest first; or else the events that are `coming`, soonest first."""

    campaign: Campaign
    # None for the GM.
    reader: Reader | None = None
    kind: str = ""
    # A subject's key.
    subject: str | None = None
    coming: bool = False

    def lines(self, after: int | None, count: int) -> list[Line]:
        """Up to `count` of the lines that follow that position."""
        start = (-1 if self.coming else 1) * _FURTHEST_DAY
        day, skipped = divmod(min(after or 0, LAST_POSITION), _LINES_IN_A_DAY)
        day = start if after is None else day - _FURTHEST_DAY
        most = skipped + count
        found: list[tuple[int, Event | Milestone]] = [*self._milestones(day, most)]
        if self.kind in ("", EVENT):
            find = queries.coming if self.coming else queries.latest
            found += find(self._events(), self._today, day, most)
        found.sort(key=lambda each: each[0], reverse=not self.coming)
        placed = [
            ((number + _FURTHEST_DAY) * _LINES_IN_A_DAY + place, number, row)
            for number, rows in groupby(found, key=lambda each: each[0])
            for place, (_, row) in enumerate(rows, 1)
            if number != day or place > skipped
        ]
        return sorted(self._worded(placed[:count]), key=self._order)

    @cached_property
    def about(self) -> Named | None:
        """The subject that it is narrowed to, if the reader knows it."""
        ids = [self.campaign.id_of(self.subject)] if self.subject else []
        return next(iter(named_for(self.campaign, self.reader, ids).values()), None)

    def _order(self, line: Line) -> tuple[int, int]:
        day, place = divmod(line.position, _LINES_IN_A_DAY)
        return day if self.coming else -day, place

    @cached_property
    def _today(self) -> GameDate:
        return today(self.campaign)

    @cached_property
    def _things(self) -> set[str]:
        """The keys of the subject, and of all that its readers know on its page or link to it."""
        if not (self.subject and self.about):
            return set()
        pk, facts = self.campaign.id_of(self.subject), Fact.objects.filter(campaign=self.campaign)
        facts = facts.filter(character__in=self.reader.ids) if self.reader else facts
        ways = Q(subject=pk), Q(other=pk), Q(links__contains=[self.subject])
        one, *others = (facts.filter(way).values_list("thing", flat=True) for way in ways)
        things = {self.subject, *one.union(*others)}
        if not self.reader:
            merged = CastMember.objects.filter(merged_into=pk).values_list("id", flat=True)
            things.update(map(key_of, merged))
        return things

    def _events(self) -> QuerySet[Event]:
        events = (
            known.rows_known(self.reader) if self.reader else queries.live_events(self.campaign)
        )
        if not self.subject:
            return events
        if self.reader:
            return events.filter(id__in=list(map(self.campaign.id_of, self._things)))
        return events.filter(
            id__in=queries.concerning(self.campaign, self.campaign.id_of(self.subject))
        )

    def _milestones(self, until: int, most: int) -> Iterator[tuple[int, Milestone]]:
        """A query for each kind, so that a rare one is not looked for among all the others."""
        rows = Milestone.objects.filter(campaign=self.campaign, entry__undone_by=None)
        rows = rows.filter(day__lte=until).order_by("-day", "-serial", "id")
        if self.subject:
            own = Q(characters__contains=[self.campaign.id_of(self.subject)])
            rows = rows.filter(Q(thing__in=self._things) | (own if self._is_character else Q()))
        found = [
            row
            for each in ([] if self.coming else CHRONICLES)
            if self.kind in ("", each.kind) and self.campaign.plays(each.game)
            for row in rows.filter(each.visible(self.campaign, self.reader), kind=each.kind)[:most]
        ]
        return ((row.day, row) for row in sorted(found, key=lambda row: -row.serial))

    @cached_property
    def _is_character(self) -> bool:
        """A player can narrow it only to their own, or they would see what a comrade learned."""
        pk = self.campaign.id_of(self.subject or "")
        return pk in (self.reader.ids if self.reader else by_id(Character, [pk]))

    def _worded(self, placed: Sequence[tuple[int, int, Event | Milestone]]) -> Iterator[Line]:
        of_kind: dict[str, dict[int, Milestone]] = defaultdict(dict)
        for position, _, row in placed:
            if isinstance(row, Milestone):
                of_kind[row.kind][position] = row
        for each in (each for each in CHRONICLES if each.kind in of_kind):
            rows = of_kind[each.kind]
            words = each.words(self.campaign, self.reader, list(rows.values()))
            for (position, row), wording in zip(rows.items(), words, strict=True):
                yield Line(position, each.kind, each.singular, row.date, wording)
        if events := [(at_, day, row) for at_, day, row in placed if isinstance(row, Event)]:
            yield from self._worded_events(events)

    def _worded_events(self, events: Sequence[tuple[int, int, Event]]) -> Iterator[Line]:
        campaign, reckoning = self.campaign, self._today.reckoning
        named = named_for(campaign, self.reader, {e.subject_id for *_, e in events if e.subject_id})
        shown: Mapping[str, Event | known.KnownEvent]
        if self.reader:
            shown = known.with_keys(self.reader, [e.key for *_, e in events], self._today)
        else:
            shown = {e.key: e for e in by_id(Event, [e.id for *_, e in events]).values()}
        for position, day, row in (each for each in events if each[2].key in shown):
            event = shown[row.key]
            if isinstance(event, Event):
                words = Wording(event.name, at(campaign, "events-show", row.key), gist(event.text))
            else:
                words = Wording(event.name, text=without_links(event.fact))
            date, repeats = reckoning.date(day).label, row.schedule(reckoning).in_words
            about = named.get(row.subject_id or "")
            yield Line(position, EVENT, "Event", date, words, event, row.key, repeats, about)
