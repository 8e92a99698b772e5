"""The GM's menu: its lines, and the tabs of the line that a page comes under."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from campaign.core.campaigns.models import Campaign
from campaign.web.access import at
from campaign.web.plugs import LINKS, Chapter, Link


@dataclass(frozen=True)
class Stop:
    """A line of the menu, or a tab."""

    label: str
    url: str
    current: bool


@dataclass(frozen=True)
class Menu:
    lines: list[Stop]
    tabs: list[Stop]
    # The links that share the current tab.
    inner_tabs: list[Stop]


def links_of(campaign: Campaign) -> list[Link]:
    """Those that this campaign has, in the menu's order."""
    links = (link for link in LINKS if campaign.plays(link.game) and link.fits(campaign))
    chapters = list(Chapter)
    return sorted(links, key=lambda link: (chapters.index(link.chapter), link.order))


def link_over(campaign: Campaign, links: Sequence[Link], path: str) -> Link | None:
    """The link that a page comes under: the nearest above it, or else one that covers it."""
    word = _first_word(path)
    urls = ((at(campaign, link.route), link) for link in links)
    above = {url: link for url, link in urls if _first_word(url) == word}
    if above:
        return above[max(above, key=lambda url: path.startswith(url) and len(url))]
    return next((link for link in links if word in link.covers), None)


def menu_at(campaign: Campaign, path: str) -> Menu:
    links = links_of(campaign)
    here = link_over(campaign, links, path)

    def stops(links: Sequence[Link], label_of: Callable[[Link], str]) -> list[Stop]:
        """One for each label, leading to the first link that has it. One alone is no choice."""
        first: dict[str, Link] = {}
        for link in links:
            first.setdefault(label_of(link), link)
        current = here and label_of(here)
        found = [Stop(name, at(campaign, k.route), name == current) for name, k in first.items()]
        return found if len(found) > 1 else []

    tabs = [link for link in links if here and link.chapter is here.chapter]
    inner = [link for link in tabs if here and here.group and link.group == here.group]
    return Menu(
        stops(links, lambda link: link.chapter.value),
        stops(tabs, lambda link: link.group or link.label),
        stops(inner, lambda link: link.label),
    )


def _first_word(path: str) -> str:
    """What follows the campaign's key."""
    return path.split("/")[3]
