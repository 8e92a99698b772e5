"""What has changed since a player last looked at a tab.

It compares digests of what they may see, and keeps no time or count. So a secret moves no mark,
and a change that is undone before they look leaves none.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db import transaction

from campaign.core.campaigns.models import Seat
from campaign.core.players.projection import FRAME, View, digest_of, edition, filled
from campaign.core.players.sections import Section, Tab, TableSection, sections_of
from campaign.core.rows.caching import read_only
from campaign.core.rows.keys import key_of
from campaign.world.app.models import Looked
from campaign.world.knowledge.player import WIKI
from campaign.world.wiki.news import any_new
from campaign.world.wiki.readers import Reader, reader_of

# The digests of a section that has nothing to show, for the table and for one character.
BLANK = set(map(digest_of, (None, [], [None], [[]], [""])))


@dataclass(frozen=True)
class Part:
    """One character's share of a section. A table's section has no character."""

    section: Section
    character: str | None
    digest: str

    @property
    def slot(self) -> str:
        return f"{self.section.name} {key_of(self.character or '')}"

    @property
    def blank(self) -> bool:
        return self.digest in BLANK


@dataclass
class News:
    reader: Reader
    # None where a GM views as a character, who has looked at nothing.
    seat: Seat | None

    @cached_property
    def parts(self) -> list[Part]:
        """In their order on the page. The seat has their digests, so nothing is projected."""
        view = View(self.reader.campaign, dict(self.reader.playable))
        digests = self.seat.digests if self.seat else {}
        if digests.get(FRAME) != view.frame_digest():
            digests = filled(view).digests()
        parts = []
        for section in sections_of(view.campaign):
            whose = [None] if isinstance(section, TableSection) else list(view.characters)
            shares = zip(whose, digests[section.name].split(), strict=False)
            parts += [Part(section, character, digest) for character, digest in shares]
        return parts

    @cached_property
    def looked(self) -> Looked:
        return (self.seat and Looked.objects.filter(seat=self.seat).first()) or Looked()

    def on(self, tab: Tab) -> list[Part]:
        shown = (None, *self.reader.ids)
        return [p for p in self.parts if p.section.tab == tab and p.character in shown]

    def is_new(self, part: Part) -> bool:
        """Until they first open the app nothing is, except their wiki, which has its own marks."""
        last = self.looked.digests.get(part.slot)
        if part.digest == last or part.blank:
            return False
        if part.section is WIKI and part.character:
            return any_new(self.reader.only(part.character))
        return last is not None

    def unrecorded(self, tab: Tab) -> list[Part]:
        """What a look at this tab would record: its changes, and what has no record yet."""
        here, seen = self.on(tab), self.looked.digests
        return [
            p
            for p in self.parts
            if seen.get(p.slot) != p.digest and (p in here or p.slot not in seen)
        ]

    def new_lines(self, part: Part, value: Any) -> set[str]:
        if part.slot not in self.looked.lines:
            return set()
        return set(lines_of(value)).difference(self.looked.lines[part.slot])


def lines_of(value: Any) -> Iterator[str]:
    """The digest of each item in a section's lists."""
    if isinstance(value, list):
        yield from map(digest_of, value)
    elif isinstance(value, dict):
        for each in value.values():
            yield from lines_of(each)


def value_of(part: Part, view: View) -> Any:
    value = view.values[part.section.name]
    return value[list(view.characters).index(part.character)] if part.character else value


@transaction.atomic
def look_at(seat: Seat, character: str, tab: Tab, shown: str) -> None:
    """`shown` is the edition on their screen. If anything has changed since, nothing is marked."""
    news = News(reader_of(seat).only(seat.campaign.id_of(character)), seat)
    Looked.objects.get_or_create(seat=seat)
    looked = news.looked = Looked.objects.select_for_update().get(seat=seat)
    with read_only():
        due = news.unrecorded(tab)
        view = View(seat.campaign, dict(news.reader.playable))
        filled(view, {part.section.name for part in due})
    # Last, since a write changes what they see and the edition in one transaction.
    if not shown == edition(seat.digests) == edition(Seat.objects.get(id=seat.id).digests):
        return
    digests = {part.slot: part.digest for part in due}
    lines = {part.slot: list(lines_of(value_of(part, view))) for part in due}

    def in_use(held: Mapping[str, Any]) -> dict[str, Any]:
        return {part.slot: held[part.slot] for part in news.parts}

    looked.digests, looked.lines = in_use(looked.digests | digests), in_use(looked.lines | lines)
    looked.save()
