"""A small model of who knows what, written from the manual. It shares no code with the product.

Each method of `Lore` but `seen_by` is something that a GM does. Keys are given by the caller.
"""

from dataclasses import dataclass, field
from typing import NamedTuple


class Link(NamedTuple):
    typed: str
    label: str
    target: str | None

    def __str__(self):
        return f"[[{self.typed}|{self.label}]]" if self.label else f"[[{self.typed}]]"


@dataclass
class Page:
    kind: str
    name: str
    known_as: str
    # A text is a list of words, spaces and `Link`s.
    description: list
    archived: bool = False
    merged_into: str | None = None


@dataclass
class Thing:
    """A secret, picture, tie or pin. `text` is its text, caption or label."""

    kind: str
    ends: list
    text: list
    main: bool = False
    archived: bool = False
    # The picture that a pin is on.
    map: str | None = None


@dataclass
class Mind:
    revealed: set = field(default_factory=set)
    shown: set = field(default_factory=set)
    # By subject, whether they still track its Standing.
    tracks: dict = field(default_factory=dict)
    # By subject, each name that they have had for it. The last is the present one.
    names: dict = field(default_factory=dict)

    def call(self, subject, name):
        self.names[subject] = [*(old for old in self.names[subject] if old != name), name]


class Lore:
    def __init__(self, characters):
        self.pages, self.things = {}, {}
        self.minds = {character: Mind() for character in characters}

    def do(self, what, *arguments):
        getattr(self, what)(*arguments)
        for mind in self.minds.values():
            self._settle(mind)

    def add_page(self, key, kind, name, known_as, description):
        self.pages[key] = Page(kind, name, known_as, description)

    def add_thing(self, key, kind, ends, text, main=False, on_map=None):
        for other in self.things.values():
            other.main &= not (main and other.ends == ends)
        self.things[key] = Thing(kind, ends, text, main, map=on_map)

    def describe(self, key, text):
        self.pages[key].description = text

    def rewrite(self, key, text):
        self.things[key].text = text

    def note(self, key):
        """GM notes and tags are nothing to any character."""

    def archive(self, key, archived):
        (self.pages | self.things)[key].archived = archived

    def rename(self, key, name, known_as, tell):
        page = self.pages[key]
        old = page.name
        page.name = name or page.name
        page.known_as = page.known_as if known_as is None else known_as
        for mind in self.minds.values() if tell else ():
            if key in self._heard_of(mind):
                mind.call(key, page.name if mind.names[key][-1] == old else self._first_name(key))

    def reveal(self, key, characters, true_name):
        subject = self.things[key].ends[0] if key in self.things else key
        for mind in map(self.minds.get, characters):
            (mind.shown if key in self.things else mind.revealed).add(key)
            if true_name:
                mind.names.setdefault(subject, [])
                mind.call(subject, self.pages[subject].name)

    def take_back(self, key, characters):
        for mind in map(self.minds.get, characters):
            mind.shown.discard(key)
            mind.revealed.discard(key)

    def take_back_true_name(self, key, characters):
        for mind in map(self.minds.get, characters):
            names = mind.names.get(key)
            if names and names[-1] == self.pages[key].name:
                mind.names[key] = names[:-1] or [self._first_name(key)]

    def track(self, key, character, on):
        mind = self.minds[character]
        if on or key in mind.tracks:
            mind.tracks[key] = on

    def merge(self, spare, kept):
        ours, theirs = self.pages[kept], self.pages[spare]
        for mind in self.minds.values():
            self._merge_names(mind, spare, kept)
        gap = ["\n\n"] if ours.description and theirs.description else []
        ours.description = [*ours.description, *gap, *theirs.description]
        ours.known_as = ours.known_as or theirs.known_as
        theirs.description, theirs.archived, theirs.merged_into = [], True, kept
        has_main = any(t.main and t.ends == [kept] for t in self.things.values())
        for thing in self.things.values():
            if spare in thing.ends and kept not in thing.ends:
                thing.ends = [kept if end == spare else end for end in thing.ends]
                thing.main &= not has_main

    def _merge_names(self, mind, spare, kept):
        """Somebody who only tracked the duplicate learns nothing of the one that is kept."""
        if spare in self._told_of(mind):
            own = mind.names.get(kept, [])
            both = [*own[:-1], *mind.names[spare], *own[-1:]]
            mind.names[kept] = [*dict.fromkeys(n for n in both if n != both[-1]), both[-1]]
            mind.names[spare] = mind.names[spare][-1:]
        if spare in mind.revealed:
            mind.revealed.add(kept)
        if spare in mind.tracks:
            mind.tracks[spare] = False

    def _first_name(self, key):
        return self.pages[key].known_as or self.pages[key].name

    def _given(self, mind, key):
        """Whether they have been given a thing, although it may be about an archived page."""
        thing = self.things[key]
        given = key in mind.shown or (thing.main and thing.ends[0] in mind.revealed)
        return given and not thing.archived and (not thing.map or self._given(mind, thing.map))

    def _told_of(self, mind):
        ends = {
            end for key in self.things if self._given(mind, key) for end in self.things[key].ends
        }
        return {key for key in mind.revealed | ends if not self.pages[key].archived}

    def _heard_of(self, mind):
        listed = {key for key, on in mind.tracks.items() if not (on and self.pages[key].archived)}
        return self._told_of(mind) | listed

    def _settle(self, mind):
        heard = self._heard_of(mind)
        for key, page in self.pages.items():
            if key in heard:
                mind.names.setdefault(key, [self._first_name(key)])
            elif not page.archived:
                mind.names.pop(key, None)

    def seen_by(self, character):
        """All that this character's player can know, as plain values."""
        mind = self.minds[character]
        names = {key: mind.names[key] for key in self._heard_of(mind)}
        live = {key for key in names if not self.pages[key].archived}
        revealed = mind.revealed & live
        return {
            "names": names,
            "revealed": revealed,
            "tracks": {key: on for key, on in mind.tracks.items() if key in names},
            "descriptions": {
                key: self._read(self.pages[key].description, names) for key in revealed
            },
            "things": {
                key: Thing(
                    thing.kind,
                    thing.ends,
                    self._read(thing.text, names),
                    thing.main and thing.ends[0] in revealed,
                    map=thing.map,
                )
                for key, thing in self.things.items()
                if self._given(mind, key) and live.issuperset(thing.ends)
            },
        }

    def _read(self, text, names):
        """A link works only by a name that they have had for its target. Any other is its words."""
        read = []
        for piece in text:
            if isinstance(piece, Link):
                target, words = piece.target, piece.label or piece.typed
                while target in self.pages and self.pages[target].merged_into:
                    target = self.pages[target].merged_into
                works = piece.typed in names.get(target, ())
                read.append(Link(names[target][-1], words, target) if works else words)
            else:
                read.append(piece)
        return read
