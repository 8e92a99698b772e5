import re

import pytest

from campaign.world.reveals.grid import ROWS
from tests.campaign.world.knowledge.wiki import show


@pytest.fixture
def mystery(table):
    table.aldric = table.add("individuals", "Aldric", known_as="The Stranger", description="Tall.")
    table.lied = table.add("secrets", subject=table.aldric, text="He lied.")
    table.swam = table.add("secrets", subject=table.pike, text="She swam.")
    table.hid = table.add("secrets", subject=table.pike, text="She hid it.")
    show(table, table.lied, table.mara)
    show(table, table.swam, table.dov)
    return table


def in_grid(table, **query):
    return re.findall(
        r'<tr id="secret-(\w+)"', table.gm.web.get(table.url("who-knows"), query).text
    )


def test_the_grid_is_narrowed_by_words_and_by_who_knows(mystery):
    m = mystery
    assert in_grid(m) == [m.lied, m.swam, m.hid]
    assert (in_grid(m, q="aldr"), in_grid(m, q="SWAM")) == ([m.lied], [m.swam])
    assert (in_grid(m, known="not-"), in_grid(m, known="by-")) == ([m.hid], [m.lied, m.swam])
    assert in_grid(m, known=f"by-{m.dov}") == [m.swam]
    assert in_grid(m, known=f"not-{m.dov}") == [m.lied, m.hid]


def test_the_grid_is_paged(mystery):
    more = [mystery.add("secrets", subject=mystery.pike, text="More.") for _ in range(ROWS - 2)]
    assert in_grid(mystery, page=2) == more[-1:]


def test_a_characters_page_leads_to_what_they_know(mystery):
    url = mystery.url("knows", mystery.mara)
    assert url in mystery.gm.web.get(mystery.url("characters-show", mystery.mara)).text
    page = mystery.gm.web.get(url).text
    assert all(words in page for words in ("The Stranger", "only heard the name", "He lied."))
    assert not any(words in page for words in ("Tall.", "She swam."))
    assert "He lied." in mystery.gm.web.get(url, {"q": "aldric"}).text
    assert "He lied." not in mystery.gm.web.get(url, {"q": "pike"}).text


def test_the_api_says_who_knows_a_thing_and_what_a_character_knows(mystery):
    m, api, date = mystery, mystery.gm.api, mystery.player.knows()["date"]["label"]
    assert api.get(f"known-by/{m.swam}/").json()["known_by"] == [
        {"character": m.dov, "name": "Dov", "known_as": None, "revealed": True, "date": date}
        | {"can_take_back": True}
    ]
    (heard,) = api.get(f"known-by/{m.aldric}/").json()["known_by"]
    assert (heard["name"], heard["known_as"], heard["revealed"]) == ("Mara", "The Stranger", False)
    show(m, m.pike)
    first = api.get(f"characters/{m.mara}/knows/", limit=1).json()
    rows = first["results"] + api.client.get(first["next"]).json()["results"]
    assert [(row["name"], row["known_as"], row["revealed"]) for row in rows] == [
        ("Pike", "Pike", True),
        ("Aldric", "The Stranger", False),
    ]
    (thing,) = api.rows(f"characters/{m.mara}/knows/things/", subject=m.aldric)
    assert (thing["id"], thing["kind"], thing["text"]) == (m.lied, "secret", "He lied.")


def test_the_edit_form_asks_about_a_new_name_only_if_somebody_knows_the_old(mystery):
    def form(key):
        return mystery.gm.web.get(mystery.url("individuals-edit", key)).text

    assert 'name="tell"' not in form(mystery.oda)
    assert 'name="tell"' in form(mystery.aldric)
    assert "Mara knows it as “The Stranger”." in form(mystery.aldric)
