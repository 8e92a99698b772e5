"""A GM who does things at random, both to a real campaign and to the model of it."""

from copy import deepcopy
from string import ascii_lowercase

from campaign.core.journal.services import Blocked, undo
from campaign.core.lists.services import add_row
from campaign.core.refusals import Refusal
from campaign.world.knowledge.services import reveal
from campaign.world.maps.services import add_pin
from campaign.world.merging.services import merge_entries
from campaign.world.pictures.services import edit_picture
from campaign.world.pictures.uploading import upload
from tests.campaign.world.knowledge.lore import Link, Lore
from tests.campaign.world.pictures.files import named

SLUGS = {"individual": "individuals", "location": "locations", "page": "pages"}
MOST_PAGES = 6
# So that there is something to see, and something hidden, from the start.
PREPARATION = [
    *["add_secret", "add_tie", "add_pin", "add_picture", "describe"] * 2,
    *["reveal"] * 6,
]
# How often each is chosen.
WEIGHTS = {
    "add_page": 2,
    "add_secret": 2,
    "add_picture": 1,
    "add_tie": 1,
    "add_pin": 1,
    "describe": 2,
    "rewrite": 2,
    "note": 1,
    "archive": 1,
    "rename": 5,
    "reveal": 6,
    "take_back": 3,
    "take_back_true_name": 1,
    "track": 2,
    "merge": 2,
    "undo": 4,
}


class NothingToDo(Exception):
    pass


class GameMaster:
    """Each of `WEIGHTS` does one thing, and returns its entry and the same thing for `Lore.do`."""

    def __init__(self, table, random):
        self.table, self.actor, self.random = table, table.gm.actor, random
        self.characters = [table.mara, table.dov]
        # By entry, what is still in force. An undo leaves the world as if the rest were all.
        self.history, self.story, self.words = {}, [], []
        self.lore = Lore(self.characters)
        # It is never archived or merged.
        self.atlas = None
        self.record(*self.add_page("location"))
        (self.atlas,) = self.lore.pages
        entry = upload(self.actor, [named()], subject=self.atlas, main=False, as_map=True)
        (self.map,) = entry.result["ids"]
        self.record(entry, ("add_thing", self.map, "picture", [self.atlas], []))
        for kind in ("individual", "individual", "page", "page"):
            self.record(*self.add_page(kind))
        self.lasting = set(self.history)
        # Mara begins with most pages under their known names, so that links meet disguises.
        for key in self.live()[1:-1]:
            entry = reveal(self.actor, subject=key, characters=[table.mara])
            self.record(entry, ("reveal", key, [table.mara], False))
        for what in PREPARATION:
            self.record(*getattr(self, what)())

    def play(self):
        while True:
            (what,) = self.random.choices(list(WEIGHTS), list(WEIGHTS.values()))
            try:
                return self.record(*getattr(self, what)())
            except NothingToDo:
                continue

    def record(self, entry, deed):
        self.story.append(f"{entry.key} {deed}")
        if deed[0] == "undo":
            self.history = {key: each for key, each in self.history.items() if key not in deed[1]}
        else:
            self.history[entry.key] = deed
        self.lore = Lore(self.characters)
        for each in deepcopy(list(self.history.values())):
            self.lore.do(*each)

    # What to do it with

    def one(self, options):
        if not (options := list(options)):
            raise NothingToDo
        return self.random.choice(options)

    def flag(self):
        return self.random.random() < 0.5

    def word(self, start="word"):
        """No two are alike, or within a typing mistake of each other."""
        self.words.append(start + "".join(self.random.choices(ascii_lowercase, k=8)))
        return self.words[-1]

    def live(self, kind=None):
        pages = self.lore.pages.items()
        return [key for key, page in pages if not page.archived and kind in (None, page.kind)]

    def live_things(self, kind=None):
        return [
            key
            for key, thing in self.lore.things.items()
            if not thing.archived and kind in (None, thing.kind) and {*thing.ends} <= {*self.live()}
        ]

    def text(self):
        pieces = [self.word()]
        for key in self.random.sample([None, *self.live()], min(2, len(self.live()))):
            page = self.lore.pages.get(key)
            typed = self.one([page.name, page.known_as or page.name]) if page else self.word("Name")
            pieces += [" ", Link(typed, self.word() if self.flag() else "", key)]
        return pieces

    def some_characters(self):
        return self.one([self.characters, self.characters[:1], self.characters[1:]])

    def add(self, slug, **values):
        return add_row(self.actor, slug=slug, values=values)

    def edit(self, key, **values):
        return self.table.edit(SLUGS[self.lore.pages[key].kind], key, **values)

    # What to do

    def add_page(self, kind=None):
        if len(self.live()) >= MOST_PAGES:
            raise NothingToDo
        kind, text = kind or self.one(["individual", *SLUGS]), self.text()
        name, known_as = self.word("Name"), self.one([self.word("Name"), self.word("Name"), ""])
        entry = self.add(SLUGS[kind], name=name, known_as=known_as, description=typed(text))
        return entry, ("add_page", entry.result["id"], kind, name, known_as, text)

    def add_secret(self):
        subject, text = self.one(self.live()), self.text()
        entry = self.add("secrets", subject=subject, text=typed(text))
        return entry, ("add_thing", entry.result["id"], "secret", [subject], text)

    def add_picture(self):
        subject, caption, main = self.one(self.live()), self.word(), self.flag()
        file = named(name=f"{self.word()}.png")
        entry = upload(self.actor, [file], subject=subject, caption=caption, main=main)
        return entry, ("add_thing", *entry.result["ids"], "picture", [subject], [caption], main)

    def add_tie(self):
        start, label = self.one(self.live()), self.word()
        end = self.one(key for key in self.live() if key != start)
        entry = self.add("ties", subject=start, other=end, label=label)
        return entry, ("add_thing", entry.result["id"], "tie", [start, end], [label])

    def add_pin(self):
        subject, label = self.one(key for key in self.live() if key != self.atlas), self.word()
        entry = add_pin(self.actor, map=self.map, subject=subject, label=label)
        return entry, ("add_thing", entry.result["id"], "pin", [subject], [label], False, self.map)

    def describe(self):
        key, text = self.one(self.live()), self.text()
        return self.edit(key, description=typed(text)), ("describe", key, text)

    def rewrite(self):
        key = self.one([*self.live_things("secret"), *self.live_things("picture")])
        if self.lore.things[key].kind == "picture":
            text = [self.word()]
            return edit_picture(self.actor, key=key, caption=text[0]), ("rewrite", key, text)
        text = self.text()
        return self.table.edit("secrets", key, text=typed(text)), ("rewrite", key, text)

    def note(self):
        key = self.one(self.live())
        return self.edit(key, gm_notes=typed(self.text()), tags=[self.word()]), ("note", key)

    def archive(self):
        pages = self.lore.pages.items()
        key = self.one(key for key, page in pages if key != self.atlas and not page.merged_into)
        archived = not self.lore.pages[key].archived
        return self.edit(key, archived=archived), ("archive", key, archived)

    def rename(self):
        unmerged = [key for key, page in self.lore.pages.items() if not page.merged_into]
        known = self.lore.minds[self.table.mara].names
        key = self.one([*unmerged, *[key for key in unmerged if key in known] * 2])
        name, known_as, tell = self.word("Name"), self.word("Name"), self.random.random() < 0.35
        values = self.one([{"name": name}, {"known_as": known_as}, {"name": name, "known_as": ""}])
        entry = self.edit(key, **values, tell=tell)
        return entry, ("rename", key, values.get("name"), values.get("known_as"), tell)

    def reveal(self):
        key = self.one([*self.live() * 2, *self.live_things(), self.map])
        who = self.some_characters()
        # A pin gives no name at all to somebody who lacks its map.
        true_name = self.random.random() < 0.15 and key not in self.live_things("pin")
        entry = reveal(self.actor, subject=key, characters=who, true_name=true_name)
        return entry, ("reveal", key, who, true_name)

    def take_back(self):
        who = self.some_characters()
        given = [mind.revealed | mind.shown for mind in map(self.lore.minds.get, who)]
        options = [*self.live(), *self.live_things()]
        key = self.one(key for key in options if all(key in theirs for theirs in given))
        return reveal(self.actor, subject=key, characters=who, known=False), ("take_back", key, who)

    def take_back_true_name(self):
        key, who = self.one(self.live()), self.some_characters()
        entry = reveal(self.actor, subject=key, characters=who, known=False, true_name=True)
        return entry, ("take_back_true_name", key, who)

    def track(self):
        key, who = self.one(self.live("individual")), self.one(self.characters)
        on = not self.lore.minds[who].tracks.get(key)
        return self.table.track(who, key, "tier" if on else "none"), ("track", key, who, on)

    def merge(self):
        spare = self.one(key for key in self.live() if key != self.atlas)
        alike = self.live(self.lore.pages[spare].kind)
        kept = self.one(key for key in alike if key not in (spare, self.atlas))
        entry = merge_entries(self.actor, duplicate=spare, into=kept, confirm_seen=True)
        return entry, ("merge", spare, kept)

    def undo(self):
        """Any of the last few entries, with whatever depends on it."""
        key = self.one([key for key in self.history if key not in self.lasting][-6:])
        try:
            try:
                entry = undo(self.actor, entry=key)
            except Blocked as blocked:
                later = [each["id"] for each in blocked.details["later"]]
                entry = undo(self.actor, entry=key, later=later)
        except Refusal as refusal:
            raise NothingToDo from refusal
        return entry, ("undo", entry.result["undone"])


def typed(text):
    return "".join(map(str, text))
