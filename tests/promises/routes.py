"""Every route in the resolver, and a real URL for each in a sample campaign."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from inspect import getclosurevars
from itertools import product

from django.urls import URLResolver, get_resolver

from campaign.core.features import feature_modules
from campaign.core.lists.listing import LISTINGS
from tests.promises.focus import wanted
from tests.promises.world import CAMPAIGN_MODELS, rolled_back, sample_for

PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
# What goes into a parameter that is not the key of a row.
WORDS = {"number": "1", "table": "skills", "model": "castmember", "slug": "individuals"}
# A query string without which a route has nothing to answer.
QUERIES = {
    "api:backlinks": "subject=<subject>",
    "api:prospects": "character=<character>&target=<target>",
    "api:standing-history": "character=<character>&target=<target>",
    "suggestions": "q=a",
    **dict.fromkeys(
        ["api:search", "find", "search", "view-as-wiki-search", "wiki-search"], "q=the"
    ),
}
# Parameters that are not named after their model.
SYNONYMS = {
    "holder": "castmember",
    "item": "belonging",
    "line": "told",
    "note": "playernote",
    "order": "specialorder",
    "pin": "mappin",
    "target": "castmember",
    "viewer": "character",
    "who": "character",
    # Where the parameter is just `key`, the route's name stands for it.
    "card": "subject",
    "whole-card": "subject",
    **dict.fromkeys(["redo", "undo", "undo-with-later"], "entry"),
    **dict.fromkeys(["member", "member-edit", "member-hand-on", "member-remove"], "seat"),
}

# Calls about one thing that a player knows, which find nothing for a GM.
OF_A_PLAYER = (
    "api:known-page",
    "api:known-quest",
    "api:known-map",
    "api:reputation-story",
    "api:standing-story",
)

# Pages that each game adds to, and so are opened in every sample.
GATHERING = {
    "api:me",
    "api:my-changes",
    "characters-show",
    "house-rules",
    "journal",
    "play",
    "play-me",
    "play-story",
    "play-world",
    "table",
    "view-as",
    "view-as-play-me",
    "view-as-play-story",
    "view-as-play-world",
}


@dataclass(frozen=True)
class Route:
    name: str
    pattern: str
    view: object

    @property
    def is_api(self):
        return self.pattern.startswith("/api/")

    @property
    def in_campaign(self):
        return "<key:campaign>" in self.pattern

    @property
    def for_players(self):
        call = getattr(self.view, "cls", None)
        return self.pattern.startswith("/play/") or getattr(call, "for_players", False)

    @property
    def game(self):
        call = getattr(self.view, "cls", None)
        return getattr(call, "game", None) if call else getclosurevars(self.view).nonlocals["game"]

    @property
    def module(self):
        """The one that lists it. A list's routes and a rule set's are made by shared code."""
        return LISTED_IN.get(self.view) or getattr(self.view, "cls", self.view).__module__

    def is_tried_in(self, sample):
        return self.name in GATHERING or (sample_for(self.game) == sample and wanted(self.name))

    def call(self, person, method, path, data=None, **options):
        if self.is_api:
            options["content_type"] = "application/json"
            return getattr(person.api.client, method)(path, data or {}, **options)
        return getattr(person.web, method)(path, data or {}, **options)

    def path(self, world):
        """A URL that answers whoever the route is for, or None if this sample has none."""
        if not self.is_tried_in(world.sample):
            return None
        if self.pattern not in world.paths:
            found = filter(self._answers(world), self._guesses(world))
            world.paths[self.pattern] = next(found, None)
        return world.paths[self.pattern]

    def owner(self, world):
        theirs = self.pattern.startswith("/play/") or self.name in OF_A_PLAYER
        return world.player if theirs else world.gm

    def _answers(self, world):
        def answers(path):
            for method in ("get", "post", "patch", "delete"):
                with rolled_back():
                    status = self.call(self.owner(world), method, path).status_code
                if status != 405:
                    return status != 404
            return False

        return answers

    def _guesses(self, world):
        pattern = "?".join(filter(None, [self.pattern, QUERIES.get(self.name)]))
        names = PARAMETER.findall(pattern)
        fixed = {**WORDS, "campaign": world.campaign.id, "link": world.screen_link}
        fixed |= {"webhook": world.webhook, "delivery": world.delivery}
        choices = [[fixed[name]] if name in fixed else self.keys(world, name) for name in names]
        for values in product(*choices):
            filled = dict(zip(names, values, strict=True))
            yield PARAMETER.sub(lambda found, filled=filled: filled[found[1]], pattern)

    def keys(self, world, parameter):
        """A few keys of each kind of row, those whose kind sounds most like the route first."""
        if not hasattr(world, "keys"):
            world.keys = _sample_keys(world)
        sought = self.name.removeprefix("api:") if parameter == "key" else parameter
        sought = SYNONYMS.get(sought, sought)
        kinds = sorted(world.keys, key=lambda kind: -SequenceMatcher(None, kind, sought).ratio())
        return list(dict.fromkeys(key for kind in kinds for key in world.keys[kind]))


def _sample_keys(world):
    kinds = {m._meta.model_name: m.objects.filter(campaign=world.campaign) for m in CAMPAIGN_MODELS}
    kinds |= {slug: listing.rows(world.campaign) for slug, listing in LISTINGS.items()}
    keys = {}
    for kind, rows in kinds.items():
        found = [row.key for row in rows.order_by("serial")]
        keys[kind] = [*found[:3], *found[-2:]]
    return keys


def _walk(patterns, prefix="/", namespace=""):
    for found in patterns:
        pattern = prefix + str(found.pattern)
        if isinstance(found, URLResolver):
            inner = f"{found.namespace}:" if found.namespace else namespace
            yield from _walk(found.url_patterns, pattern, inner)
        else:
            yield Route(namespace + found.name, pattern, found.callback)


ROUTES = list(_walk(get_resolver().url_patterns))
CAMPAIGN_ROUTES = [route for route in ROUTES if route.in_campaign]
LISTED_IN = {
    route.view: module.__name__
    for module in [*feature_modules("views"), *feature_modules("api")]
    for name in ("gm_urls", "player_urls", "campaign_urls")
    for route in _walk(getattr(module, name, []))
}


def reachable(world, routes=CAMPAIGN_ROUTES):
    """The routes that this sample has something for, each with its URL."""
    return [(route, path) for route in routes if (path := route.path(world))]
