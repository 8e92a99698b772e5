import pytest

from campaign.core.journal.services import undo
from tests.campaign.world.showing.props import on_show, picture_of, show
from tests.table import refused


def test_showing_reveals_it_and_one_undo_takes_both_back(table):
    table.edit("individuals", table.oda, known_as="The Ferrywoman", description="Grey *eyes*.")
    entry = show(table, table.oda)
    for person in (table.player, table.other_player):
        [shown] = on_show(person)
        assert (shown["name"], shown["text"]) == ("The Ferrywoman", "Grey *eyes*.")
        for page in ("play", "play-me", "play-world", "play-story", "wiki"):
            assert "Grey <em>eyes</em>." in person.web.get(table.url(page)).text
    undo(table.gm.actor, entry=entry)
    assert on_show(table.player) == []
    assert table.player.api.get(f"me/known/{table.oda}/").status_code == 404


def test_showing_one_character_changes_nothing_for_another(table):
    show(table, table.pike)
    before = table.other_player.api.get("me/")["ETag"]
    clue = picture_of(table, table.oda)
    show(table, clue, characters=[table.mara])
    assert on_show(table.player)[0]["picture"]["id"] == clue
    assert table.other_player.api.get("me/")["ETag"] == before
    assert table.other_player.web.get(table.url("known-picture", clue)).status_code == 404

    table.gm.web.post(table.url("put-away", clue))
    assert on_show(table.player)[0]["name"] == "Pike"
    assert table.player.web.get(table.url("known-picture", clue)).status_code == 200


def test_showing_everybody_replaces_what_one_was_shown(table):
    show(table, table.oda, characters=[table.mara])
    show(table, table.pike)
    assert on_show(table.player)[0]["name"] == "Pike"


def test_a_map_has_only_the_pins_that_each_character_knows(table):
    chart = picture_of(table, table.add("locations", "Delta"), as_map=True)
    pin = table.gm.api.post("pins/", map=chart, subject=table.oda, x=10, y=20).json()["id"]
    table.gm.api.post("reveals/", subject=pin, characters=[table.mara])
    show(table, chart)
    assert on_show(table.player)[0]["pins"] == [{"name": "Oda", "x": 10, "y": 20}]
    assert on_show(table.other_player)[0]["pins"] == []


def test_what_is_taken_back_does_not_return_when_it_is_next_revealed(table):
    show(table, table.oda)
    for known in (False, True):
        everyone = [table.mara, table.dov]
        table.gm.api.post("reveals/", subject=table.oda, characters=everyone, known=known)
        assert on_show(table.player) == []


def test_a_newcomer_is_not_shown_what_they_do_not_know(table):
    show(table, table.oda)
    assert on_show(table.sit("Ida", table.add("characters", "Ilse"))) == []


def test_a_preview_says_what_will_be_on_show(table):
    preview = table.gm.api.post("showing/show/preview/", subject=table.oda).json()
    assert "On show: Oda" in preview["who_learns"]["learners"][0]["changes"]


@pytest.mark.parametrize("characters", [[], None])
def test_an_empty_choice_is_not_taken_for_everybody(table, characters):
    response = table.gm.api.post("showing/show/", subject=table.oda, characters=characters)
    assert refused(response) == "characters"


def test_putting_away_nothing_is_refused(table):
    assert table.gm.api.post("showing/put-away/").status_code == 409


def test_the_table_offers_the_scenes_pictures_and_says_what_is_on_show(table):
    place = table.add("locations", "Delta")
    view = picture_of(table, place)
    assert 'id="showing"' not in table.gm.web.get(table.url("table")).text
    table.gm.api.post("scene/", location=place)
    assert f'id="offered-{view}"' in table.gm.web.get(table.url("table")).text
    table.gm.web.post(table.url("show-now", view), {"characters": table.dov})
    assert "to Dov" in table.gm.web.get(table.url("table")).text
