import pytest

from campaign.core.rebuilding import REBUILD
from tests.campaign.world.knowledge.wiki import show, take_back
from tests.campaign.world.wiki.test_wiki_pages import listed, opened


def new(person):
    return [row["name"] for row in person.api.rows("me/known/", new="true")]


def read(table, subject):
    """As the page's script does."""
    unread = opened(table, table.player, "wiki-page", subject).select_one("#unread")
    return {"subject": unread["data-subject"], "shown": unread["data-shown"]}


@pytest.fixture
def caught_up(table):
    table.edit("individuals", table.oda, description="She rows for [[Pike]].")
    table.secret = table.add("secrets", subject=table.oda, text="She cannot swim.")
    show(table, table.oda)
    assert new(table.player) == ["Oda"]
    assert table.player.web.post(table.url("wiki-read"), read(table, table.oda)).status_code == 204
    assert new(table.player) == []
    return table


def test_only_what_has_changed_is_marked(caught_up):
    table = caught_up
    show(table, table.secret)
    main = opened(table, table.player, "wiki-page", table.oda)
    assert [mark.find_parent("li")["id"] for mark in main.select(".new")] == [
        f"secret-{table.secret}"
    ]
    assert listed(opened(table, table.player, "play-world")) == ["Oda"]


def test_a_link_that_starts_to_work_is_no_news(caught_up):
    show(caught_up, caught_up.pike)
    assert new(caught_up.player) == ["Pike"]


def test_what_is_undone_leaves_no_trace(caught_up):
    table = caught_up
    for do in (
        lambda: show(table, table.secret),
        lambda: table.edit("individuals", table.oda, description="She has drowned."),
    ):
        entry = do()
        assert new(table.player) == ["Oda"]
        take_back(table, entry)
        assert new(table.player) == []


def test_no_read_marks_anything(table):
    show(table, table.oda)
    table.player.api.get(f"me/known/{table.oda}/")
    table.player.api.get("me/download/")
    opened(table, table.gm, "view-as-wiki-page", table.player.seat.key, table.oda)
    assert table.gm.api.post("me/known/read/").status_code == 204
    assert new(table.player) == ["Oda"]


def test_what_arrives_after_the_page_was_drawn_stays_new(caught_up):
    table = caught_up
    show(table, table.secret)
    report = read(table, table.oda)
    table.edit("secrets", table.secret, text="She can swim.")
    table.player.web.post(table.url("wiki-read"), report)
    assert new(table.player) == ["Oda"]


def test_each_seat_has_its_own_marks(caught_up):
    table = caught_up
    table.edit("characters", table.mara, player=table.other_player.seat.key)
    assert new(table.other_player) == ["Oda"]
    table.edit("characters", table.mara, player=table.player.seat.key)
    assert new(table.player) == []


def test_one_page_or_all_can_be_marked_and_a_rebuild_keeps_that(table):
    for subject in (table.oda, table.pike, table.barges):
        show(table, subject)
    table.player.api.post("me/known/read/", subject=table.pike)
    REBUILD(table.campaign)
    assert new(table.player) == ["Night Barges", "Oda"]
    shown = opened(table, table.player, "wiki", show="new").find(attrs={"name": "shown"})["value"]
    table.player.web.post(table.url("wiki-read"), {"shown": shown})
    assert new(table.player) == []
