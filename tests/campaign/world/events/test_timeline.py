import pytest

from campaign.core.journal.services import redo, undo
from campaign.world.calendar.services import advance
from campaign.world.events import milestones
from campaign.world.events.models import Milestone
from campaign.world.knowledge.services import reveal
from campaign.world.merging.services import merge_entries
from campaign.world.story.services import open_game_session, write_up
from tests.promises.watch import FORM_KEYS


def event(table, name, day, **more):
    return table.add("events", name, **{"year": 1, "month": 1, "day": day, **more})


def tell(table, thing, *characters, **more):
    return reveal(table.gm.actor, subject=thing, characters=characters, **more)


def titles(person, **query):
    path = "timeline/" if person.seat.is_gm else "me/timeline/"
    return [row["title"] for row in person.api.rows(path, **query)]


@pytest.fixture
def played(table):
    table.edit("individuals", table.pike, known_as="The Stranger")
    table.flood = event(table, "The flood", 9, year=-40)
    table.wedding = event(table, "The wedding", 20, subject=table.pike, involves=[table.ferrymen])
    table.session = open_game_session(table.gm.actor).result["id"]
    advance(table.gm.actor)
    tell(table, table.pike, table.mara, table.dov)
    advance(table.gm.actor)
    table.track(table.mara, table.ferrymen, "tier")
    for character in (table.mara, table.dov):
        table.change(character, table.ferrymen, points=5_000)
        table.change(character, table.ferrymen, points=2_000)
    return table


def test_the_gm_sees_everything_by_date_and_can_narrow_it(played):
    tier = "Ferrymen: Neutral → Liked"
    assert titles(played.gm) == [tier, tier, "Pike", "Game session 1", "The flood"]
    assert titles(played.gm, kind="reveal") == ["Pike"]
    assert titles(played.gm, subject=played.ferrymen) == [tier, tier]
    assert titles(played.gm, subject=played.dov) == [tier, "Pike"]
    assert titles(played.gm, subject=played.ferrymen, coming=True) == ["The wedding"]
    [line] = played.gm.api.rows("timeline/", kind="reveal")
    assert (line["date"], line["characters"]) == ("2 Thaw, year 1", ["Mara", "Dov"])


def test_a_player_sees_only_what_they_know_or_were_told(played):
    assert titles(played.player) == ["Ferrymen: Neutral → Liked", "The Stranger"]
    [line] = played.other_player.api.rows("me/timeline/")
    assert (line["title"], line["characters"]) == ("The Stranger", ["Dov"])

    write_up(played.gm.actor, game_session=played.session, recap="Fog.", shared=True)
    for key in (played.flood, played.wedding):
        tell(played, key, played.dov)
    learned = ["An event about The Stranger", "An event", "The Stranger"]
    assert titles(played.other_player) == [*learned, "Game session 1", "The flood"]
    assert titles(played.other_player, coming=True, subject=played.pike) == ["The wedding"]
    assert titles(played.player, coming=True) == []


def test_narrowing_tells_a_player_nothing_of_what_is_hidden(played):
    tell(played, played.wedding, played.mara)
    tell(played, played.dov, played.mara)
    assert titles(played.player, coming=True, subject=played.ferrymen) == []
    assert titles(played.player, subject=played.dov) == ["Dov"]
    assert titles(played.player, subject=played.barges) == []


def test_what_is_taken_back_or_forgotten_leaves_the_timeline(played):
    tell(played, played.pike, played.mara, known=False)
    played.track(played.mara, played.ferrymen, "none", forget=True)
    assert titles(played.player) == []
    assert played.gm.api.rows("timeline/", kind="reveal")[0]["characters"] == ["Dov"]


def test_an_undone_entry_leaves_no_trace_and_a_redone_one_returns(played):
    before = played.gm.api.get("timeline/").content
    entry = played.change(played.mara, played.barges, points=7_000)
    after = played.gm.api.get("timeline/").content
    undone = undo(played.gm.actor, entry=entry.key)
    assert played.gm.api.get("timeline/").content == before != after
    redo(played.gm.actor, entry=undone.key)
    assert played.gm.api.get("timeline/").content == after


def test_a_secret_action_changes_no_byte_of_a_players_timeline(played):
    tell(played, played.wedding, played.mara)

    def seen():
        queries = [{}, {"limit": 1}, {"coming": "on"}, {"subject": played.ferrymen}]
        url, player = played.url("known-timeline"), played.player
        pages = [FORM_KEYS.sub(b"", player.web.get(url, query).content) for query in queries]
        return pages + [player.api.get("me/timeline/", **query).content for query in queries]

    before = seen()
    assert b"The wedding" in before[0]
    tell(played, event(played, "A murder", 3, subject=played.ferrymen), played.dov)
    event(played, "Smuggling", 1, repeat="daily")
    played.edit("events", played.wedding, involves=[played.barges], gm_notes="A sham.", every=3)
    played.edit("individuals", played.pike, name="Prince Aldric")
    played.change(played.mara, played.barges, points=7_000)
    played.change(played.mara, played.ferrymen, points=10)
    write_up(played.gm.actor, game_session=played.session, title="The sham", recap="Not yet.")
    undo(played.gm.actor, entry=tell(played, played.flood, played.mara).key)
    assert seen() == before


@pytest.mark.parametrize("coming", [False, True])
def test_pages_of_any_size_give_each_line_once(played, coming):
    for number in range(12):
        event(played, f"Event {number}", 1 + number % 5, repeat="once" if number % 3 else "daily")
    whole = titles(played.gm, coming=coming)
    for limit in (1, 2, 5):
        found, url = [], played.gm.api.url(f"timeline/?limit={limit}&coming={coming}")
        while url:
            page = played.gm.api.client.get(url).json()
            found, url = [*found, *(row["title"] for row in page["results"])], page["next"]
        assert found == whole
    assert len(whole) > 5


def test_what_was_learned_of_a_duplicate_keeps_its_day(played):
    kept = played.add("individuals", "Old Pike")
    merge_entries(played.gm.actor, duplicate=played.pike, into=kept, confirm_seen=True)
    rows = played.player.api.rows("me/timeline/")
    assert [(row["title"], row["date"]) for row in rows[1:]] == [("The Stranger", "2 Thaw, year 1")]


def test_the_index_is_rebuilt_from_the_journal_just_as_it_was(played):
    tell(played, played.flood, played.mara)
    undo(played.gm.actor, entry=played.change(played.mara, played.barges, points=7_000).key)
    rows = Milestone.objects.filter(campaign=played.campaign).order_by("id")
    before = list(rows.values())
    milestones.rebuild(played.campaign)
    assert list(rows.values()) == before
    assert len(before) == 6
