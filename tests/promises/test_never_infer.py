"""What a player must never be able to work out.

Each test plays out histories that differ only in a secret. Pia must get the same bytes from all of
them, and her page must refresh just as often.
"""

from itertools import count
from unittest.mock import patch

import pytest
import time_machine
from django.utils import timezone

from campaign.core.journal.actions import Actor
from rules.worgav.abilities import Ability
from standing.reputation.review.services import prepare
from tests.prebuilt import built_once
from tests.promises.watch import OpenPage, as_received, without_chance
from tests.promises.world import rolled_back
from tests.worgav.realm import find, hold, settle
from worgav.champions.services import enter_champion
from worgav.rolls.services import call_for_roll

pytestmark = pytest.mark.full


class History:
    """Acts as the GM, and keeps each new thing that Pia gets along the way."""

    def __init__(self, table):
        self.table, self.page = table, OpenPage(table, table.player)
        self.news = []

    def post(self, path, **body):
        return self._after(self.table.gm.api.post(path, **body))

    def patch(self, path, **body):
        return self._after(self.table.gm.api.patch(path, **body))

    def change(self, target, character=None, **worth):
        who = [character or self.table.mara]
        return self.post("standing/changes/", characters=who, target=target, **worth)

    def theft(self, **more):
        place = self.post("locations/", name="Market")["id"]
        what = {"character": self.table.mara, "deed_type": "Theft", "scenario": "populated"}
        return self.post("deeds/", location=place, **what, **more)["id"]

    def look(self):
        refreshed = [poll.status_code == 200 for poll in self.page.polls().values()]
        before, self.page = self.page, OpenPage(self.table, self.table.player)
        if any(refreshed) or self.page.received != before.received:
            self.news.append((refreshed, self.page.received))

    def _after(self, response):
        assert response.status_code < 300, response.json()
        self.look()
        return response.json()


@pytest.fixture(autouse=True)
@built_once
def signed_in(table):
    """Now, or the first history to be rolled back would take the session and tokens with it."""
    assert all([table.gm.api, table.player.api, table.player.web])


@pytest.fixture
def alike(table):
    """Whether Pia gets the same from each of these histories."""

    def news(play):
        with rolled_back():
            history = History(table)
            play(history)
            return history.news

    def compare(*plays):
        with time_machine.travel(timezone.now(), tick=False):
            first, *others = map(news, plays)
        return all(other == first for other in others)

    return compare


def nothing(history):
    pass


def test_what_she_is_meant_to_see_does_tell_two_histories_apart(table, alike):
    table.track(table.mara, table.ferrymen, "score")
    assert not alike(nothing, lambda h: h.change(table.ferrymen, points=1))


def test_that_a_witness_roll_happened_or_how_it_fell(alike):
    assert alike(nothing, lambda h: h.theft(roll=1), lambda h: h.theft(roll=100), History.theft)


def test_that_an_untracked_target_exists(table, alike):
    table.track(table.mara, table.ferrymen, "score")

    def stranger(history):
        key = history.post("affiliations/", name="Assassins", rivals=[table.ferrymen])["id"]
        history.change(key, tier="hated", confirm_hated=True)

    assert alike(nothing, stranger)


def test_a_score_from_knowing_only_the_tier(table, alike):
    for target in (table.ferrymen, table.barges):
        table.track(table.mara, target, "tier")

    def slowly(history):
        history.change(table.barges, points=6_000)
        for points in (6_499, 1, 50_000):
            history.change(table.ferrymen, points=points)

    assert alike(slowly, lambda h: h.change(table.ferrymen, points=6_500))


def test_a_secret_membership_from_the_tier_that_a_member_shows(table, alike):
    def meets(**membership):
        def play(history):
            history.patch(f"individuals/{table.pike}/", **membership)
            history.post("tracking/", characters=[table.mara], target=table.pike, level="score")
            history.change(table.barges, tier="adored")

        return play

    assert alike(meets(), meets(affiliation=table.barges, secret_membership=True))


def test_a_secret_membership_from_the_guilds_record_moving(table, alike):
    table.track(table.mara, table.barges, "score")

    def spy(history):
        history.patch(
            f"individuals/{table.pike}/", affiliation=table.barges, secret_membership=True
        )
        history.change(table.pike, level="generous")

    assert alike(spy, lambda h: h.change(table.pike, level="generous"))


def test_a_secret_membership_from_a_gift(table, alike):
    table.track(table.mara, table.barges, "score")
    table.add("gifts", "River pearls", target=table.pike, points=650)

    def spy(history):
        history.patch(
            f"individuals/{table.pike}/", affiliation=table.barges, secret_membership=True
        )
        history.post(
            "standing/gifts/",
            characters=[table.mara],
            target=table.pike,
            gift="River pearls",
        )

    assert alike(nothing, spy)


def test_hidden_friends_or_rivals_from_a_state_or_its_source(table, alike):
    for target in (table.ferrymen, table.barges, table.pike):
        table.track(table.mara, target, "tier")

    def befriended(by, told=False):
        def play(history):
            history.patch(by, friends=[table.pike], rivals=[table.barges])
            history.change(table.oda, tier="liked")
            assert table.gm.api.rows("states/", character=table.mara)
            if told:
                state = {"holder": table.pike, "kind": "praise", "told": "effect"}
                history.patch(f"individuals/{table.pike}/", praise_effect="Free eels")
                history.post("states/tellings/", characters=[table.mara], **state)

        return play

    guild, member = f"affiliations/{table.ferrymen}/", f"individuals/{table.oda}/"
    assert alike(lambda h: h.change(table.oda, tier="liked"), befriended(guild), befriended(member))
    assert alike(befriended(guild, told=True), befriended(member, told=True))


def test_a_secret_deed_from_a_tracked_score_dropping(table, alike):
    table.track(table.mara, table.ferrymen, "score")

    def comes_out_later(history):
        path = f"deeds/{history.theft(roll=1)}/"
        history.post(f"{path}witnesses/", witnesses=[table.oda])
        history.post(f"{path}consequences/", step="rumor")
        history.post(f"{path}consequences/", step="inform", targets=[table.ferrymen], points=-650)

    assert alike(comes_out_later, lambda h: h.change(table.ferrymen, points=-650))


def test_gift_lists_or_scripted_values(table, alike):
    table.track(table.mara, table.pike, "tier")

    def prepared(points):
        def play(history):
            who = {"characters": [table.mara]}
            history.post("gifts/", name="River pearls", target=table.pike, points=points)
            for gift in ("River pearls", "A dead crab"):
                history.post("standing/gifts/", target=table.pike, gift=gift, **who)
            module = history.post("modules/", name="The Flood")["id"]
            event = history.post("scripted-events/", name="The dam holds", module=module)["id"]
            history.post("scripted-values/", event=event, target=table.pike, points=points)
            history.post("standing/events/", event=event, **who)

        return play

    assert alike(nothing, prepared(5), prepared(3_000))


def test_review_drafts(table, alike):
    harm = {"character": table.mara, "target": table.pike, "effect": "harmed"}
    table.gm.api.post("reputation/events/", **harm)

    def drafted(history):
        history.post("reputation/events/", **harm, steps=3, save_for_act_end=True)
        review = history.post("acts/current/end/")["review"]
        prepare(Actor(table.campaign.id), review=review)
        history.post(f"reviews/{review}/decide-rest/", decision="accept")

    assert alike(nothing, drafted)


def test_a_poisoning_or_its_cure_before_it_has_any_effect(table, alike):
    table.gm.api.post("vitals/", who=table.mara, stamina=20, critical=10)
    poison = table.add("poisons", "Hemlock", application="contact", onset="hours", effect="death")

    def cured_in_time(history):
        dose = history.post("poisonings/", who=table.mara, poison=poison)["id"]
        history.post("calendar/advance/", minutes=59)
        history.post(f"poisonings/{dose}/cure/")
        history.post("calendar/advance/", hours=5)

    assert alike(nothing, cured_in_time)


def test_gm_notes(table, alike):
    table.track(table.mara, table.ferrymen, "score")

    def annotated(history):
        history.patch(f"characters/{table.mara}/", gm_notes="Cursed")
        history.patch(f"affiliations/{table.ferrymen}/", gm_notes="In debt")
        history.change(table.ferrymen, points=5, note="They suspect her")

    assert alike(annotated, lambda h: h.change(table.ferrymen, points=5))


def test_an_undone_entry_from_a_trace_in_her_feed(table):
    table.track(table.mara, table.ferrymen, "score")
    history = History(table)
    start = history.page.received
    history.post(f"journal/{history.change(table.ferrymen, points=650)['entry']}/undo/")
    (_, during), (_, after) = history.news
    assert during != after == start


def test_another_characters_standing(table, alike):
    for character in (table.mara, table.dov):
        table.track(character, table.ferrymen, "score")
    assert alike(nothing, lambda h: h.change(table.ferrymen, table.dov, tier="exalted"))


def test_a_secret_difficulty_from_the_odds_shown(table):
    scores = {ability.value: 6 for ability in Ability}
    enter_champion(table.gm.actor, character=table.mara, **scores)
    moment = timezone.now()

    def asked_to_roll(factor, hidden):
        terms = {"skill": next(iter(Ability)).label, "factor": factor, "hide_difficulty": hidden}
        with without_chance(moment):
            (key,) = call_for_roll(table.gm.actor, characters=[table.mara], **terms).result["ids"]
            odds = table.player.api.post(f"rolls/{key}/answer/preview/")
            page = table.player.web.get(table.url("own-roll-answer", key))
            assert (odds.status_code, page.status_code) == (200, 200)
            return OpenPage(table, table.player).received, as_received(odds), as_received(page)

    assert asked_to_roll(2, hidden=True) == asked_to_roll(5, hidden=True)
    assert asked_to_roll(2, hidden=False) != asked_to_roll(5, hidden=False)


@pytest.fixture
@built_once
def rivals(table):
    for character in (table.mara, table.dov):
        enter_champion(table.gm.actor, character=character, **{a.value: 6 for a in Ability})
    return settle(table)


def test_what_sealed_orders_say_or_that_they_were_rewritten(rivals, alike):
    path = f"domains/{rivals.fort}/missions/"
    mission = rivals.gm.api.post(path, name="Far").json()["id"]

    def sealed(*texts, opened=False):
        def play(history):
            with without_chance(timezone.now()):
                for text in texts:
                    history.post(f"{path}{mission}/seal/", sealed_orders=text)
                for step in ["set_out", "open_orders"][: 1 + opened]:
                    history.post(f"{path}{mission}/steps/", step=step)

        return play

    assert alike(sealed("Go."), sealed("Come home at once."), sealed("Go.", "Stay."))
    assert not alike(sealed("Go.", opened=True), sealed("Stay.", opened=True))


def test_an_enemys_hideouts_or_that_it_claimed_what_she_had_found(rivals, alike):
    pump = hold(rivals, None, "Pump")
    find(rivals, rivals.fort, holding=pump)
    find(rivals, rivals.fort, rival=rivals.den, holding=rivals.cave)
    theirs = find(rivals, rivals.den, holding=pump)

    def go_to_ground(history):
        history.post(f"domains/{rivals.den}/claims/", finding=theirs)
        history.post(f"domains/{rivals.den}/quarters/", base=pump, hideouts=[pump, rivals.cave])

    assert alike(nothing, go_to_ground)


def test_that_anything_lies_hidden_in_a_fight(rivals, alike):
    opened = rivals.gm.api.post("encounters/", name="Ford", champions=[rivals.mara])
    path = f"encounters/{opened.json()['id']}/"

    def a_round(fog=None):
        def play(history):
            if fog:
                history.post(f"{path}units/", name="Lurker", count=2, fog=fog, position=90)
                history.post(f"{path}hazards/", name="Gas", grams=1, position=90, hidden=True)
            tapes = ["4", *["2", "8"] * bool(fog)]
            history.post(f"{path}advance/", tapes=tapes)
            while rivals.gm.api.get(path).json()["phase"]:
                rolls = rivals.gm.api.get(path).json()["rolls"]
                history.post(f"{path}advance/", tapes=["9"] * len(rolls))

        return play

    assert alike(a_round(), a_round("hidden"))
    assert not alike(a_round(), a_round("concealed"))


def reads_her_story(history):
    table = history.table
    keys = table.mara, table.ferrymen
    pages = table.url("wiki-page", table.ferrymen), table.url("standing-story", *keys)
    answers = [*map(table.player.web.get, pages)]
    answers.append(table.player.api.get(f"me/stories/standing/{'/'.join(keys)}/"))
    assert {answer.status_code for answer in answers} == {200}
    history.news.append([*map(as_received, answers)])


def test_a_change_within_a_tier_from_its_reason(table, alike):
    table.track(table.mara, table.ferrymen, "tier")
    assert alike(nothing, lambda h: h.change(table.ferrymen, points=650, reason="The ferry"))
    assert not alike(
        lambda h: h.change(table.ferrymen, points=6_500),
        lambda h: h.change(table.ferrymen, points=6_500, reason="The ferry"),
    )


def test_what_happened_while_she_was_not_tracking_from_her_story(table, alike):
    def meanwhile(*points):
        def play(history):
            tracks = {"characters": [table.mara], "target": table.ferrymen}
            for level in ("score", "none", "score"):
                history.post("tracking/", **tracks, level=level)
                for each in points if level == "none" else ():
                    history.change(table.ferrymen, points=each, reason="In the dark")
            history.change(table.ferrymen, points=325)
            reads_her_story(history)

        return play

    assert alike(meanwhile(900), meanwhile(5_000, -4_100))


def test_an_earlier_score_from_her_chart_once_she_knows_the_score(table, alike):
    table.track(table.mara, table.ferrymen, "tier")

    def by_way_of(first):
        def play(history):
            history.change(table.ferrymen, points=first)
            history.change(table.ferrymen, tier="liked", score=first)
            history.change(table.ferrymen, points=6_000 - first)
            history.post("tracking/", characters=[table.mara], target=table.ferrymen, level="score")
            reads_her_story(history)

        return play

    assert alike(by_way_of(100), by_way_of(5_000))


def test_the_gms_own_words_from_her_story(table, alike):
    table.track(table.mara, table.ferrymen, "score")

    def noting(words):
        def play(history):
            history.change(table.ferrymen, points=650, note=words)
            whose = {"character": table.mara, "target": table.ferrymen}
            history.post("standing/overrides/", **whose, tier="liked", reason=words)
            reads_her_story(history)

        return play

    assert alike(noting("A bribe"), noting("Blackmail"))


def test_from_asking_whether_a_gift_is_on_a_list_or_a_quest_is_open(table, alike):
    quest = table.add("quests", "Eels", target=table.pike, points=650)
    for subject in (table.pike, quest):
        table.gm.api.post("reveals/", subject=subject, characters=[table.mara])
    asks = (
        {"kind": "gift", "subject": table.pike, "item": "Pearls"},
        {"kind": "quest", "subject": quest},
    )

    def asking_after(secret):
        def play(history):
            secret(history)
            for each in asks:
                with patch("campaign.core.journal.unit_of_work.new_key", keys(each["kind"])):
                    asked = table.player.api.post(
                        "me/requests/", character=table.mara, text="", **each
                    )
                assert asked.status_code == 201
                history.news.append(as_received(asked))
                history.look()

        return play

    def keys(start):
        return (f"{start}{number}".ljust(12, "z") for number in count()).__next__

    def listed(history):
        history.post("gifts/", name="Pearls", target=table.pike, points=650)

    def hated(history):
        history.change(table.pike, tier="hated", confirm_hated=True)

    def dead(history):
        history.patch(f"individuals/{table.pike}/", dead=True)

    assert alike(*map(asking_after, (nothing, listed, hated, dead)))


def test_from_the_partys_feed_what_only_another_character_was_told(table, alike):
    table.gm.api.post("reveals/", subject=table.oda, characters=[table.mara, table.dov])
    table.track(table.dov, table.ferrymen, "tier")

    def only_dov(history):
        secret = history.post("secrets/", subject=table.oda, text="A spy.")["id"]
        history.post("reveals/", subject=secret, characters=[table.dov], true_name=True)
        history.change(table.ferrymen, table.dov, tier="liked", reason="For the eels.")
        history.post("me/requests/", character=table.dov, text="A boat")
        history.post("reveals/", subject=secret, characters=[table.dov], known=False)

    assert alike(nothing, only_dov)
