"""A character's story with somebody. It is made only of what they were told."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaign.core.journal.models import Entry
from campaign.core.players.models import Notice
from campaign.core.refusals import NotFound
from campaign.core.rows.keys import key_of
from campaign.world.knowledge.names import known_name
from campaign.world.wiki.readers import Reader
from standing.tracking.chart import Chart, chart
from standing.tracking.earlier import only_text, read_back
from standing.tracking.models import Knowledge, Told, Tracking

# Archiving a subject takes it off the list of whoever still tracks it.
SHOWN = Q(level=Knowledge.NONE) | Q(target__archived=False)


@dataclass(frozen=True)
class Story:
    # The character's id and name.
    character_id: str
    character: str
    # The key of the holder or of the Reputation entry, and what the character calls them.
    key: str
    name: str
    # Newest first.
    lines: Sequence[Told]
    has_earlier: bool = False
    of_reputation: bool = False

    @cached_property
    def chart(self) -> Chart | None:
        changed = any(line.notice_id for line in self.lines)
        return chart(self.lines[::-1]) if changed and not self.of_reputation else None


def newest(
    told: QuerySet[Told], notices: QuerySet[Notice], start: int = 0, count: int | None = None
) -> tuple[list[Told], bool]:
    """Some lines of a story, and whether it has earlier ones. `notices` are from `only_text`."""
    end = None if count is None else start + count
    most = None if end is None else end + 1
    earlier = map(read_back, notices.order_by("-serial")[:most])
    lines = [*told.order_by("-serial")[:most], *filter(None, earlier)]
    lines.sort(key=lambda line: -line.serial)
    return lines[start:end], end is not None and len(lines) > end


def _still_true() -> QuerySet[Told]:
    """Leaves out each line that only shows the result of an entry that has been undone."""
    source = Entry.objects.filter(campaign=OuterRef("campaign"), serial=OuterRef("copied_from"))
    return Told.objects.exclude(Exists(source.exclude(undone_by=None)))


def told_of(characters: Collection[str], target: str) -> tuple[QuerySet[Told], QuerySet[Notice]]:
    return (
        _still_true().filter(character__in=characters, target=target),
        only_text().filter(character__in=characters, about=target),
    )


def stories_with(reader: Reader, target: str, start: int, count: int) -> list[Story]:
    """One for each of the reader's characters who tracks this holder, or once did."""
    return [
        Story(
            who,
            reader.characters[who],
            key_of(target),
            name,
            *newest(*told_of([who], target), start, count),
        )
        for who, _, name in _listed(reader, target=target)
    ]


def story_of(reader: Reader, character: str, target: str, start: int, count: int) -> Story:
    who, whom = reader.campaign.id_of(character), reader.campaign.id_of(target)
    theirs = (s for s in stories_with(reader, whom, start, count) if s.character_id == who)
    if not (story := next(theirs, None)):
        raise NotFound()
    return story


def every_story(reader: Reader) -> list[Story]:
    """Whole, for a download."""
    lines, _ = newest(
        _still_true().filter(character__in=reader.ids, target__isnull=False),
        only_text().filter(character__in=reader.ids, about__isnull=False),
    )
    by_pair = defaultdict(list)
    for line in lines:
        by_pair[line.character_id, line.target_id].append(line)
    return [
        Story(who, reader.characters[who], key_of(whom), name, by_pair[who, whom])
        for who, whom, name in _listed(reader)
        if by_pair[who, whom]
    ]


def _listed(reader: Reader, **wanted: str) -> Iterable[tuple[str, str, str]]:
    """The ids and the name of each line in their lists of tiers."""
    rows = Tracking.objects.filter(SHOWN, character__in=reader.ids, **wanted)
    found = rows.values_list("character", "target", "last_name", known_name("character", "target"))
    named = ((who, whom, last or name) for who, whom, last, name in found)
    return sorted(named, key=lambda row: (reader.ids.index(row[0]), row[2], row[1]))
