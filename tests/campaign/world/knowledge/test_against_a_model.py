"""Random play, after each step of which all that a player can fetch must agree with `lore.py`."""

import re
from random import Random

import pytest

from campaign.core.journal.actions import AFTER_ACTION
from campaign.world.app.frame import ROUTES
from campaign.world.knowledge import projecting, renaming
from campaign.world.knowledge.names import for_reader
from tests.campaign.world.knowledge.game_master import GameMaster
from tests.campaign.world.knowledge.lore import Link
from tests.promises.watch import as_received

WORD = re.compile(r"\b(?:word|name)[a-z]{8}\b", re.IGNORECASE)


class Player:
    def __init__(self, gm):
        self.gm, self.table, self.person = gm, gm.table, gm.table.player
        self.expected, self.answers = None, {}

    def fetch(self):
        """Every surface, for each page and picture that there is, be it known or hidden."""
        lore, api, web, url = self.gm.lore, self.person.api, self.person.web, self.table.url
        pictures = [key for key, thing in lore.things.items() if thing.kind == "picture"]
        calls = ["me/", "me/known/", "me/ties/", "me/maps/", f"me/maps/{self.gm.map}/"]
        calls += ["me/download/", "search/?q=word", "search/?q=name"]
        calls += [f"me/known/{key}/" for key in lore.pages]
        calls += [f"pictures/{key}/file/" for key in pictures]
        pages = [
            *map(url, ROUTES.values()),
            url("wiki"),
            url("known-ties"),
            url("known-map", self.gm.map),
        ]
        pages += [f"{url('wiki-search')}?q=word", *(url("wiki-page", key) for key in lore.pages)]
        answers = {call: api.client.get(api.url(call)) for call in calls}
        return answers | {page: web.get(page) for page in pages}

    def check(self):
        before, earlier = self.expected, self.answers
        self.expected, self.answers = self.gm.lore.seen_by(self.table.mara), self.fetch()
        if self.expected == before:
            for what in earlier.keys() & self.answers.keys():
                now, then = as_received(self.answers[what]), as_received(earlier[what])
                assert now == then, f"Something hidden changed {what}"
        elif before:
            assert self.answers["me/"]["ETag"] != earlier["me/"]["ETag"]
        self.check_words()
        self.check_pages()
        self.check_lists()
        self.check_search()

    def name(self, key):
        return self.expected["names"][key][-1]

    def things(self, kind):
        return {key: each for key, each in self.expected["things"].items() if each.kind == kind}

    def texts_on(self, key):
        secrets = [each.text for each in self.things("secret").values() if each.ends == [key]]
        return [self.expected["descriptions"].get(key, []), *secrets]

    def check_words(self):
        """Nothing holds a word that they do not know, and the download holds each that they do."""
        texts = [*self.expected["descriptions"].values()]
        texts += [thing.text for thing in self.expected["things"].values()]
        known = {
            *map(self.name, self.expected["names"]),
            *WORD.findall(" ".join(map(as_read, texts))),
        }
        known = {word.lower() for word in known}
        for what, answer in self.answers.items():
            assert words_in(answer) <= known, what
        assert words_in(self.answers["me/download/"]) == known

    def check_pages(self):
        names = self.expected["names"]
        links = {
            key: {p.target for text in self.texts_on(key) for p in text if isinstance(p, Link)}
            for key in names
        }
        for key in self.gm.lore.pages:
            answer, page = (
                self.answers[a] for a in (f"me/known/{key}/", self.table.url("wiki-page", key))
            )
            assert answer.status_code == page.status_code == (200 if key in names else 404)
            if key not in names:
                continue
            got, (description, *secrets) = answer.json(), map(as_read, self.texts_on(key))
            assert (got["name"], got["description"]) == (self.name(key), description)
            assert [secret["text"] for secret in got["secrets"]] == secrets
            assert {(p["id"], p["caption"], p["main"]) for p in got["pictures"]} == {
                (picture, as_read(each.text), each.main)
                for picture, each in self.things("picture").items()
                if each.ends == [key]
            }
            assert named(got["links"]) == {other: self.name(other) for other in links[key]}
            mentioning = {other for other in names if key in links[other]} - {key}
            assert named(got["backlinks"]) == {other: self.name(other) for other in mentioning}
            drawn = re.findall(r'class="wikilink" data-card="(\w+)"', page.text)
            assert set(drawn) >= links[key]
            assert set(drawn) <= names.keys()

    def check_lists(self):
        def rows(call):
            return self.answers[call].json()["results"]

        assert named(rows("me/known/")) == {key: self.name(key) for key in self.expected["names"]}
        standing = self.answers["me/"].json()["characters"][0]["standing"]
        assert sorted((line["name"], line["current"]) for line in standing) == sorted(
            (self.name(key), on) for key, on in self.expected["tracks"].items()
        )
        assert {t["id"]: [t["subject"]["name"], t["other"]["name"]] for t in rows("me/ties/")} == {
            key: list(map(self.name, tie.ends)) for key, tie in self.things("tie").items()
        }
        for key, thing in self.gm.lore.things.items():
            if thing.kind == "picture":
                status = 200 if key in self.things("picture") else 404
                assert self.answers[f"pictures/{key}/file/"].status_code == status
        maps = [self.gm.map] if self.gm.map in self.things("picture") else []
        assert [row["id"] for row in rows("me/maps/")] == maps
        pins = self.answers[f"me/maps/{self.gm.map}/"].json().get("pins", [])
        assert {pin["id"]: pin["subject"]["name"] for pin in pins} == {
            key: self.name(*pin.ends) for key, pin in self.things("pin").items()
        }

    def check_search(self):
        for word in [self.gm.words[-1], self.gm.random.choice(self.gm.words)]:
            hits = named(self.person.api.rows("search/", q=word)).keys()
            holding = {
                key
                for key in self.expected["names"]
                if word == self.name(key) or any(word in shown(text) for text in self.texts_on(key))
            }
            # A caption, a label or a name that they once had may also find its page.
            also = {e for t in self.expected["things"].values() if word in t.text for e in t.ends}
            also |= {key for key, names in self.expected["names"].items() if word in names}
            assert holding <= hits <= holding | also, word


def as_read(text):
    """As the API gives it: a link that works has the name that they know now."""
    return "".join(
        str(piece._replace(label="") if piece.label == piece.typed else piece)
        if isinstance(piece, Link)
        else piece
        for piece in text
    )


def shown(text):
    return [piece.label if isinstance(piece, Link) else piece for piece in text]


def words_known(seen):
    """With each name that they have had for something."""
    texts = [*seen["descriptions"].values(), *(thing.text for thing in seen["things"].values())]
    names = [name for theirs in seen["names"].values() for name in theirs]
    return {word.lower() for word in (*names, *WORD.findall(" ".join(map(as_read, texts))))}


def words_in(answer):
    return {word.lower() for word in WORD.findall(answer.content.decode(errors="replace"))}


def named(rows):
    return {row["id"]: row["name"] for row in rows}


def play(table, seed, steps):
    # The party's feed is a history, and has a test of its own below. Her presence keeps it empty.
    table.add("characters", "Ilse")
    gm = GameMaster(table, Random(seed))
    player = Player(gm)
    try:
        player.check()
        for _ in range(steps):
            gm.play()
            player.check()
    except AssertionError as failure:
        failure.add_note("\n".join([f"Mara is {table.mara}.", *gm.story]))
        raise


def test_a_player_gets_just_what_the_model_says(table):
    play(table, seed=0, steps=15)


@pytest.mark.full
@pytest.mark.parametrize("seed", range(1, 4))
def test_a_player_gets_just_what_the_model_says_in_longer_games(table, seed):
    play(table, seed, steps=40)


@pytest.mark.full
@pytest.mark.parametrize("seed", range(3))
def test_the_partys_feed_gains_only_words_that_they_all_know(table, seed):
    gm = GameMaster(table, Random(seed))
    heard = words_in(table.player.api.get("party/feed/"))
    for _ in range(80):
        gm.play()
        now = words_in(table.player.api.get("party/feed/"))
        hers, his = (words_known(gm.lore.seen_by(each)) for each in gm.characters)
        # An undo may put back what they heard before.
        assert now - heard <= hers & his, gm.story
        heard |= now
    assert heard


@pytest.mark.full
class TestAPlantedFaultIsCaught:
    def test_a_rename_that_tells_everybody(self, table, monkeypatch):
        others = [hook for hook in AFTER_ACTION if hook is not renaming.keep_old_names]
        monkeypatch.setattr(AFTER_ACTION, "_added", others)
        with pytest.raises(AssertionError, match="Something hidden changed"):
            play(table, seed=0, steps=15)

    def test_a_link_that_works_by_a_name_that_they_do_not_know(self, table, monkeypatch):
        def careless(text, targets, known):
            for typed, target in targets.items():
                if target in known:
                    known[target].former_names.append(typed)
            return for_reader(text, targets, known)

        monkeypatch.setattr(projecting, "for_reader", careless)
        with pytest.raises(AssertionError):
            play(table, seed=0, steps=15)
