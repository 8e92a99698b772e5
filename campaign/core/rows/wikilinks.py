"""How a link is typed: `[[Name]]`, `[[Name|label]]`, `[[Name#Heading]]` or `[[Places/Name]]`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from django.utils.text import Truncator

from campaign.core.rows import names

# In a table, the bar is typed with a backslash before it.
PATTERN = re.compile(r"\[\[([^\[\]|]+?)(?:\\?\|([^\[\]]*))?\]\]")
# Where subjects of two kinds share a name, one of these in front says which is meant.
FOLDERS = {
    "individual": "People",
    "affiliation": "Affiliations",
    "location": "Places",
    "culture": "Cultures",
    "character": "Characters",
    "npc": "NPCs",
    "quest": "Quests",
    "page": "Pages",
}
_KINDS = {names.fold(folder): kind for kind, folder in FOLDERS.items()}
_MARKS = re.compile(r"!\[[^\[\]]*\]\([^()]*\)|\[![\w-]+\]|[*`]|^[#> ]+", re.MULTILINE)
_OPENING = 280


@dataclass(frozen=True)
class WikiLink:
    name: str
    kind: str | None
    heading: str
    label: str

    @classmethod
    def of(cls, match: re.Match[str]) -> Self:
        path, _, heading = match[1].partition("#")
        folder, slash, rest = path.partition("/")
        kind = _KINDS.get(names.fold(folder)) if slash else None
        name = names.tidy(rest if kind else path)
        return cls(name, kind, names.tidy(heading), names.tidy(match[2] or ""))

    @property
    def typed(self) -> str:
        """What the link is bound by. Links in one row that agree in this have one target."""
        return address(self.name, self.kind)

    @property
    def shown(self) -> str:
        return self.label or self.name or self.heading


def address(name: str, kind: str | None = None) -> str:
    return names.fold(f"{FOLDERS[kind]}/{name}" if kind else name)


def links_in(text: str) -> Iterator[WikiLink]:
    return map(WikiLink.of, PATTERN.finditer(text))


def opening_of(text: str) -> str:
    return Truncator(as_plain_text(text[: 4 * _OPENING])).chars(_OPENING)


def as_plain_text(text: str) -> str:
    """For an excerpt: links become their labels, and pictures and marks of emphasis go."""
    labelled = PATTERN.sub(lambda match: WikiLink.of(match).shown, text)
    return " ".join(_MARKS.sub("", labelled).split())
