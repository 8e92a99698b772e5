"""Every screen and action that the box can open, and which of them match what was typed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from campaign.core.campaigns.models import Campaign
from campaign.core.features import feature_modules
from campaign.core.house_rules.rule_sets import RULE_SETS
from campaign.core.lists.listing import LISTINGS
from campaign.web.actions import ACTION_PAGES
from campaign.web.menu import links_of
from campaign.web.plugs import SHORTCUTS, Opens, Shortcut
from campaign.world.search.words import words_of

# "Add a person" asks for the same as "add person".
_FILLERS = {"a", "an", "the"}


@dataclass(frozen=True)
class Destination:
    label: str
    route: str
    opens: Opens
    words: str
    # The line of the menu, for one of its tabs.
    line: str = ""


def destinations(campaign: Campaign) -> list[Destination]:
    """One for each route. What a feature has named itself comes before what is worked out."""
    found = {
        link.route: Destination(link.label, link.route, Opens.SCREEN, link.words, link.chapter)
        for link in links_of(campaign)
    }
    for each in [*SHORTCUTS, *_derived()]:
        if campaign.plays(each.game) and each.route not in found:
            found[each.route] = Destination(each.label, each.route, each.opens, each.words)
    return list(found.values())


def matching(campaign: Campaign, typed: Sequence[str]) -> list[Destination]:
    """Best first: those that match by their label, shortest first, then by their other words."""
    typed = [word for word in typed if word not in _FILLERS] or typed

    def fit(each: Destination) -> tuple[bool, bool, int]:
        by_label = begins(_words(each.label), typed)
        return not is_called(each, typed), not by_label, len(each.label) if by_label else 0

    every = destinations(campaign)
    return sorted(
        (each for each in every if begins(_words(f"{each.label} {each.words} {each.line}"), typed)),
        key=fit,
    )


def is_called(destination: Destination, typed: Iterable[str]) -> bool:
    """Whether its whole label was typed."""
    return _words(destination.label) - _FILLERS == set(typed) - _FILLERS


def begins(held: Iterable[str], typed: Iterable[str]) -> bool:
    """Whether each typed word is the start of one that is held."""
    return all(any(word.startswith(start) for word in held) for start in typed)


@cache
def _words(label: str) -> frozenset[str]:
    return frozenset(words_of(label))


@cache
def _derived() -> list[Shortcut]:
    return [*_of_lists(), *_of_house_rules(), *_of_action_pages()]


def _of_lists() -> Iterator[Shortcut]:
    for slug, listing in LISTINGS.items():
        if not listing.parent:
            yield Shortcut(listing.plural, slug, "list", listing.game, Opens.SCREEN)
        yield Shortcut(f"New {listing.singular}", f"{slug}-add", "add create", listing.game)


def _of_house_rules() -> Iterator[Shortcut]:
    for slug, rule_set in RULE_SETS.items():
        yield Shortcut(f"House rules: {rule_set.title}", f"house-rules-{slug}", game=rule_set.game)


def _of_action_pages() -> Iterator[Shortcut]:
    for module in feature_modules("views"):
        for route in getattr(module, "gm_urls", []):
            if route.callback in ACTION_PAGES and not route.pattern.converters:
                title, service = ACTION_PAGES[route.callback]
                yield Shortcut(title, route.name, service.label, service.game)
