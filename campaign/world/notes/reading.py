"""Notes as one reader may have them: under their names, with only the links that work for them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils.safestring import SafeString

from campaign.core.rows import markdown
from campaign.core.rows.keys import key_of
from campaign.core.rows.wikilinks import PATTERN, WikiLink, links_in
from campaign.world.knowledge.kinds import excerpt, without_links
from campaign.world.notes.audiences import About, Audience
from campaign.world.notes.models import PlayerNote
from campaign.world.search.words import without_markup, words_of, words_typed


@dataclass(frozen=True)
class ReadNote:
    note: PlayerNote
    audience: Audience
    # None in a free note, and in one whose subject the reader no longer knows.
    about: About | None
    # By what was typed, the subject that each working link leads to.
    targets: Mapping[str, About]

    @property
    def own(self) -> bool:
        return self.audience.wrote(self.note)

    @property
    def url(self) -> str:
        """Of its subject's page."""
        return self.audience.url_of(self.about) if self.about else ""

    @property
    def text(self) -> str:
        """Its author has it as they typed it. For others, a dead link is just its label."""

        def cut(match: re.Match[str]) -> str:
            link = WikiLink.of(match)
            return match[0] if link.typed in self.targets else link.shown

        return self.note.text if self.own else PATTERN.sub(cut, self.note.text)

    @property
    def opening(self) -> str:
        return excerpt(self.note.text, 40)

    def html(self) -> SafeString:
        def destination(link: WikiLink) -> markdown.Destination | None:
            to = self.targets.get(link.typed)
            return markdown.Destination(self.audience.url_of(to), to.key) if to else None

        return markdown.prose(self.note.text, link=destination)


def read(audience: Audience, notes: Iterable[PlayerNote]) -> list[ReadNote]:
    """In a fixed number of queries, however many there are."""
    if not (notes := list(notes)):
        return []
    about = audience.about({note.subject for note in notes})
    ids = audience.targets({link for note in notes for link in links_in(note.text)})
    linked = audience.known(list(ids.values()))
    targets = {typed: linked[key_of(pk)] for typed, pk in ids.items() if key_of(pk) in linked}
    return [ReadNote(n, audience, about.get(n.subject), targets) for n in notes]


def plain(text: str) -> str:
    """The words that every reader sees. The name behind a link's label is not among them."""
    return without_markup(without_links(text))


def searchable(text: str) -> str:
    return "".join(f" {word}" for word in dict.fromkeys(words_of(plain(text))))


def saying(notes: QuerySet[PlayerNote], query: str) -> QuerySet[PlayerNote]:
    """Those in which each word of the query begins a word."""
    words = words_typed(query)
    for word in words:
        notes = notes.filter(words__contains=f" {word}")
    return notes if words else notes.none()
