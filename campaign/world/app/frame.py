"""What is around every page of the app: the tabs, the characters, and what cannot wait."""

from dataclasses import dataclass
from functools import cached_property

from campaign.core.campaigns.models import Seat
from campaign.core.players.projection import View, filled
from campaign.core.players.sections import Tab
from campaign.core.rows.keys import key_of
from campaign.web.access import SeatRequest
from campaign.world.app.news import News, Part, value_of
from campaign.world.wiki.readers import CHOICE, Reader

ROUTES = {Tab.NOW: "play", Tab.ME: "play-me", Tab.WORLD: "play-world", Tab.STORY: "play-story"}


@dataclass(frozen=True)
class Way:
    """A link to a tab, or to another character."""

    label: str
    url: str
    current: bool = False
    new: bool = False


@dataclass
class Frame:
    request: SeatRequest
    reader: Reader
    tab: Tab

    @cached_property
    def news(self) -> News:
        viewer = self.reader.viewed_as or self.request.seat
        return News(self.reader, viewer if isinstance(viewer, Seat) else None)

    @property
    def is_open(self) -> bool:
        """Whether this is the tab itself, and not a page under it."""
        return self.request.path == self._url(self.tab)

    @property
    def unseen(self) -> bool:
        """Whether the page should report that it has been looked at."""
        return not self.reader.viewed_as and bool(self.news.unrecorded(self.tab))

    @cached_property
    def tabs(self) -> list[Way]:
        ways = []
        for tab in Tab:
            in_view = tab == self.tab and self.is_open
            new = not in_view and any(map(self.news.is_new, self.news.on(tab)))
            ways.append(Way(tab, self._url(tab), tab == self.tab, new))
        return ways

    @property
    def world(self) -> Way:
        """Now points there after a reveal, which puts no line in their feed."""
        return next(way for way in self.tabs if way.label == Tab.WORLD)

    def characters(self) -> list[Way]:
        """Empty unless there is a choice."""
        if len(self.reader.playable) < 2:
            return []
        ways = []
        for pk, name in self.reader.playable.items():
            current = pk in self.reader.characters
            theirs = (part for part in self.news.parts if part.character == pk)
            new = not current and any(map(self.news.is_new, theirs))
            ways.append(Way(name, self._url(self.tab, pk), current, new))
        return ways

    def call(self) -> Way | None:
        """The first thing that needs any of their characters at once, unless it is on this page."""
        names, chosen = self.reader.playable, self.reader.characters
        parts = [part for part in self.news.parts if part.section.calls and not part.blank]
        here = self.news.on(self.tab) if self.is_open else []
        if all(part in here for part in parts):
            return None
        view = filled(View(self.reader.campaign, dict(names)), {p.section.name for p in parts})
        said = {"", *(_call(part, view) for part in parts if part in here)}
        waiting = [(words, part) for part in parts if (words := _call(part, view)) not in said]
        if not waiting:
            return None
        # What names a character comes before what is true of them all.
        words, part = min(
            waiting,
            key=lambda each: (
                names.get(each[1].character or "", "") not in each[0],
                each[1].character not in chosen,
            ),
        )
        return Way(words, self._url(part.section.tab, part.character if len(names) > 1 else None))

    def _url(self, tab: Tab, character: str | None = None) -> str:
        return self.reader.url(ROUTES[tab]) + (
            f"?{CHOICE}={key_of(character)}" if character else ""
        )


def _call(part: Part, view: View) -> str:
    value = value_of(part, view)
    name = view.characters.get(part.character or "", "")
    return part.section.calls(name, value) if value and part.section.calls else ""
