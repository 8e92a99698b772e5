"""The dots on the tabs, and the marks on blocks and lines."""

import pytest

from campaign.core.players.projection import forget_digests
from campaign.world.app.models import Looked
from tests.campaign.world.app.test_tabs import opened


def report(page):
    """What the page's script would post."""
    unseen = page.select_one("#unseen")
    return {name: unseen[f"data-{name}"] for name in ("tab", "character", "shown")}


def look(table, route, **query):
    sent = report(opened(table, route, **query))
    assert table.player.web.post(table.url("looked"), sent).status_code == 204


def dots(table, route="story-so-far"):
    marked = opened(table, route).select(".app-bar a:has(.dot)")
    return [link.text.partition("(")[0] for link in marked]


def new_lines(table):
    lines = opened(table, "play-world").select("#block-standing li:has(.new)")
    return [name for name in ("Ferrymen", "Barges") for line in lines if name in line.text]


@pytest.fixture
def table(table):
    for target in (table.ferrymen, table.barges):
        table.track(table.mara, target, "score")
    look(table, "play-world")
    return table


def test_a_change_marks_its_tabs_and_its_line_until_each_is_looked_at(table):
    assert dots(table) == new_lines(table) == []
    assert not opened(table, "play").select("#unseen")
    table.change(table.mara, table.ferrymen, points=650)
    assert (dots(table), new_lines(table)) == (["Now", "World"], ["Ferrymen"])
    assert len(opened(table, "play").select("#block-feed li .new")) == 1
    look(table, "play")
    assert dots(table) == ["World"]
    look(table, "play-world")
    assert dots(table) == new_lines(table) == []


def test_a_value_that_comes_back_is_new_again(table):
    table.change(table.mara, table.ferrymen, points=650)
    look(table, "play-world")
    table.change(table.mara, table.ferrymen, points=-650)
    assert new_lines(table) == ["Ferrymen"]


def test_a_secret_marks_nothing_and_an_undone_change_leaves_no_mark(table):
    table.change(table.mara, table.pike, points=650)
    table.change(table.dov, table.ferrymen, points=650)
    assert dots(table) == []
    entry = table.change(table.mara, table.ferrymen, points=650)
    table.gm.api.post(f"journal/{entry.key}/undo/")
    assert dots(table) == new_lines(table) == []


def test_no_read_no_poll_and_no_view_as_marks_anything_as_seen(table):
    table.change(table.mara, table.ferrymen, points=650)
    seat = table.player.seat.key
    table.player.api.get("me/")
    table.player.api.get("me/download/")
    for url in table.tabs:
        table.player.web.get(url, headers={"X-Seen": "old"})
    viewed = opened(table, "view-as-play-world", seat, person=table.gm)
    assert viewed.select("#block-standing li .new")
    assert not viewed.select("[data-seen]")
    table.gm.web.post(table.url("looked"), report(opened(table, "play-world")))
    assert dots(table) == ["Now", "World"]


def test_what_changed_after_the_page_was_drawn_is_not_marked_as_seen(table):
    table.change(table.mara, table.ferrymen, points=650)
    sent = report(opened(table, "play-world"))
    table.change(table.mara, table.barges, points=650)
    table.player.web.post(table.url("looked"), sent)
    assert new_lines(table) == ["Ferrymen", "Barges"]


def test_a_reveal_marks_world_and_a_section_that_empties_marks_nothing(table):
    fight = table.gm.api.post("fights/start/", party=True, lines="rat").json()
    look(table, "play")
    table.gm.api.post(f"journal/{fight['entry']}/undo/")
    assert dots(table) == []
    table.gm.api.post("reveals/", subject=table.pike, characters=[table.mara])
    assert "World" in dots(table)


def test_each_character_has_marks_of_their_own(table):
    wren = table.add("characters", "Wren", player=table.player.seat.key)
    table.track(wren, table.ferrymen, "score")
    look(table, "play-world", **{"as": wren})
    table.change(table.mara, table.ferrymen, points=650)
    assert dots(table) == []
    assert opened(table, "play").select_one(".playing a:has(.dot) span").text == "Mara"
    opened(table, "play-me", **{"as": table.mara})
    assert dots(table) == ["Now", "World"]


def test_reading_a_page_as_one_character_leaves_the_others_secret_unread(table):
    wren = table.add("characters", "Wren", player=table.player.seat.key)
    secret = table.gm.api.post("secrets/", subject=table.pike, text="She is a spy.").json()["id"]
    table.gm.api.post("reveals/", subject=table.pike, characters=[table.mara])
    table.gm.api.post("reveals/", subject=secret, characters=[wren])
    shown = opened(table, "wiki-page", table.pike).select_one("#unread")["data-shown"]
    table.player.web.post(table.url("wiki-read"), {"subject": table.pike, "shown": shown})
    assert not opened(table, "wiki-page", table.pike).select("main .new")
    assert opened(table, "wiki-page", table.pike, **{"as": wren}).select(".wiki-secrets .new")


def test_the_marks_are_right_while_the_seat_has_no_digests(table):
    table.change(table.mara, table.ferrymen, points=650)
    forget_digests(table.campaign)
    look(table, "play")
    assert dots(table) == ["World"]


@pytest.mark.parametrize("spoiled", [{"tab": "Then"}, {"character": "\0"}, {"shown": ""}])
def test_a_report_that_makes_no_sense_changes_nothing(table, spoiled):
    table.change(table.mara, table.ferrymen, points=650)
    before = Looked.objects.get().digests
    sent = report(opened(table, "play")) | spoiled
    assert table.player.web.post(table.url("looked"), sent).status_code == 204
    assert Looked.objects.get().digests == before
