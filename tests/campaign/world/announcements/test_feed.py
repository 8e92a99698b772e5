"""The party's feed holds just what all of them were told, from when the last of them was."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from campaign.core.journal.actions import Action
from campaign.core.journal.services import redo, undo
from campaign.transfer.exports.exporting import export
from campaign.world.announcements.announcing import MOST_AT_ONCE
from campaign.world.announcements.models import Announcement
from campaign.world.knowledge.services import reveal
from campaign.world.merging.services import merge_entries
from campaign.world.plans.services import add_plan, edit_plan
from campaign.world.story.services import open_game_session, write_up
from tests.campaign.world.announcements.feed import feed, tell
from tests.campaign.world.showing.props import picture_of
from tests.exports import restored

SECRET = "A secret about The Stranger: He serves a hooded man."


@pytest.fixture
def spy(table):
    table.spy = table.add("individuals", "Aldric", known_as="The Stranger", description="*Tall*.")
    table.secret = table.add("secrets", subject=table.spy, text="He serves [[Pike|a hooded man]].")
    return table


def test_it_is_announced_once_when_the_last_of_them_learns_it(spy):
    tell(spy, spy.secret, spy.mara)
    assert feed(spy.player) == feed(spy.gm) == []
    tell(spy, spy.secret, spy.dov)
    tell(spy, spy.secret)
    spy.edit("secrets", spy.secret, text="He serves nobody.")
    assert feed(spy.player) == feed(spy.other_player) == feed(spy.gm) == [SECRET]
    assert SECRET in [line["text"] for line in spy.player.knows()["characters"][0]["party_feed"]]


def test_a_subject_comes_with_its_picture_and_only_the_name_that_they_share(spy):
    face = picture_of(spy, spy.spy)
    tell(spy, spy.spy, spy.dov)
    tell(spy, spy.spy, spy.mara)
    tell(spy, spy.spy, spy.mara, true_name=True)
    assert list(Announcement.objects.values_list("text", "picture")) == [
        ("You learn of The Stranger: Tall.", face)
    ]
    tell(spy, spy.spy, spy.dov, true_name=True)
    tell(spy, spy.secret)
    assert feed(spy.player)[1:] == [
        "“The Stranger” is Aldric.",
        "A secret about Aldric: He serves a hooded man.",
    ]
    tell(spy, spy.spy, spy.dov, true_name=True, known=False)
    assert feed(spy.gm) == ["You learn of The Stranger: Tall."]


def test_pictures_ties_and_clocks_are_news_and_a_tick_is_not(spy):
    picture = picture_of(spy, spy.spy, caption="At dusk", main=False)
    tie = spy.add("ties", subject=spy.spy, other=spy.pike, label="owes")
    clock = spy.add("clocks", "The flood", segments=4)
    for thing in (picture, tie, clock):
        tell(spy, thing)
    assert spy.gm.api.post(f"clocks/{clock}/tick/").status_code == 201
    assert feed(spy.player) == [
        "A picture (The Stranger): At dusk",
        "The Stranger — owes — Pike",
        "A clock: The flood, 0 of 4",
    ]


def test_nothing_is_announced_because_somebody_left_until_it_is_revealed_again(spy):
    tell(spy, spy.secret, spy.mara)
    spy.edit("characters", spy.dov, archived=True)
    assert feed(spy.gm) == []
    tell(spy, spy.secret, spy.mara)
    assert feed(spy.player) == [SECRET]


def test_an_empty_party_is_told_nothing(table):
    for character in (table.mara, table.dov):
        table.edit("characters", character, archived=True)
    add_plan(table.gm.actor, starts_at=(timezone.now() + timedelta(days=3)).isoformat())
    assert feed(table.gm) == []


def test_a_newcomer_does_not_read_what_came_before(spy):
    tell(spy, spy.secret)
    ilse = spy.add("characters", "Ilse")
    newcomer = spy.sit("Noor", ilse)
    assert (feed(newcomer), feed(spy.sit("Wim")), feed(spy.player)) == ([], [], [SECRET])
    assert "hooded" not in str(newcomer.knows())


def test_taking_it_back_removes_it_and_neither_entry_waits_for_the_other(spy):
    tell(spy, spy.secret, spy.mara)
    last = tell(spy, spy.secret, spy.dov)
    taken = tell(spy, spy.secret, spy.mara, known=False)
    assert feed(spy.gm) == []
    back = undo(spy.gm.actor, entry=taken.key)
    assert feed(spy.gm) == [SECRET]
    redo(spy.gm.actor, entry=back.key)
    again = tell(spy, spy.secret, spy.mara)
    undo(spy.gm.actor, entry=again.key)
    undo(spy.gm.actor, entry=last.key)
    undo(spy.gm.actor, entry=taken.key)
    assert feed(spy.gm) == []


def test_undoing_the_first_reveal_alone_removes_it_too(spy):
    first = tell(spy, spy.secret, spy.mara)
    tell(spy, spy.secret, spy.dov)
    undone = undo(spy.gm.actor, entry=first.key)
    assert feed(spy.gm) == []
    redo(spy.gm.actor, entry=undone.key)
    assert feed(spy.gm) == [SECRET]


def test_the_archive_a_merge_and_a_restore_announce_nothing(spy):
    tell(spy, spy.spy)
    before = feed(spy.gm)
    assert feed(restored(export(spy.campaign)).gm) == before
    merge_entries(spy.gm.actor, duplicate=spy.spy, into=spy.pike, confirm_seen=True)
    assert feed(spy.gm) == before
    tell(spy, spy.oda)
    for archived in (True, False):
        spy.edit("individuals", spy.oda, archived=archived)
        assert feed(spy.gm) == before


def _reveal_all(work, *, things, characters):
    for thing in things:
        reveal.service(work, subject=thing, characters=characters)


def test_one_entry_that_reveals_a_lot_gives_a_summary(spy):
    things = [spy.add("secrets", subject=spy.spy, text=f"Number {n}") for n in range(30)]
    many = Action(_reveal_all, "test.reveal", "Revealed", None, for_players=False, undoable=True)
    many(spy.gm.actor, things=things, characters=[spy.mara, spy.dov])
    assert feed(spy.player)[MOST_AT_ONCE - 1 :] == ["And 23 more pieces of news."]


def test_its_pages_count_only_what_they_list(spy):
    for thing in (spy.spy, spy.secret, spy.oda):
        spy.add("secrets", subject=spy.pike, text="Hidden.")
        tell(spy, thing)
    first = spy.player.api.get("party/feed/", limit=1).json()
    assert first["next"].endswith("cursor=1&limit=1")
    assert [row["text"] for row in spy.player.api.rows("party/feed/", cursor=1, limit=1)] == [
        SECRET
    ]


def test_a_recap_is_announced_while_it_is_shared(table):
    session = open_game_session(table.gm.actor).result["id"]
    write_up(table.gm.actor, game_session=session, title="Fog", recap="We met [[Pike|a spy]].")
    assert feed(table.gm) == []
    write_up(table.gm.actor, game_session=session, shared=True)
    write_up(table.gm.actor, game_session=session, gm_notes="More.")
    assert feed(table.player) == ["Recap of session 1: Fog\nWe met a spy."]
    write_up(table.gm.actor, game_session=session, shared=False)
    assert feed(table.gm) == []


def test_only_the_next_sessions_date_is_announced(table):
    plan = add_plan(table.gm.actor, title="Hidden", starts_at="2199-03-05T20:00+01:00").result["id"]
    add_plan(table.gm.actor, starts_at="2199-04-05T19:00Z")
    edit_plan(table.gm.actor, plan=plan, gm_notes="An ambush.")
    edit_plan(table.gm.actor, plan=plan, starts_at="2001-01-01T19:00Z")
    assert feed(table.player) == ["The next session is on Tuesday 5 March 2199, at 19:00 UTC."]


def test_a_preview_says_who_only_gets_a_line_in_the_feed(spy):
    tell(spy, spy.secret, spy.mara)
    body = {"subject": spy.secret, "characters": [spy.dov]}
    learners = spy.gm.api.post("reveals/preview/", **body).json()["who_learns"]["learners"]
    feeds = {each["who"]: "feed" in " ".join(each["changes"]) for each in learners}
    assert (feeds, feed(spy.gm)) == ({"Mara": True, "Dov": False}, [])


def test_a_write_that_teaches_nothing_asks_nothing_of_the_feed(spy):
    tell(spy, spy.spy)
    with CaptureQueriesContext(connection) as queries:
        spy.edit("individuals", spy.spy, gm_notes="A prince.", description="Very tall.")
        spy.add("secrets", subject=spy.spy, text="Hidden.")
        spy.change(spy.mara, spy.spy, points=5)
    assert [q for q in queries if "announcement" in q["sql"] or "withheld" in q["sql"]] == []
