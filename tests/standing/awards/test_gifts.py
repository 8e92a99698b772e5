import pytest

from standing.records.models import Record


@pytest.fixture
def pearls(table):
    return table.add("gifts", "River pearls", target=table.oda, points=650)


def give(table, gift, target=None):
    body = {"characters": [table.mara], "target": target or table.oda, "gift": gift}
    return table.gm.api.post("standing/gifts/", **body)


def test_a_gift_to_a_member_moves_the_shared_record_each_time_and_is_counted(table, pearls):
    give(table, "River pearls")
    second = give(table, "  rIVER   PEARLS ")
    assert table.standing(table.mara, table.ferrymen) == "Neutral 1,300"
    assert "given it 2 times" in second.json()["outcomes"][0]["steps"][0]["text"]
    assert "2 times" in table.gm.web.get(table.url("individuals-show", table.oda)).text

    table.gm.api.post(f"journal/{second.json()['entry']}/undo/")
    assert len(table.gm.api.rows("standing/gifts/", gift=pearls)) == 1


def test_a_gift_that_is_not_listed_awards_nothing_and_is_journalled(table, pearls):
    answer = give(table, "A dead crab").json()
    assert "is not on Oda's gift list, so it awards nothing" in answer["outcomes"][0]["headline"]
    assert answer["changes"] == []
    assert not Record.objects.filter(campaign=table.campaign).exists()
    assert "A dead crab" in table.gm.api.rows("journal/")[0]["summary"]


def test_the_list_is_the_members_own(table, pearls):
    tam = table.add("individuals", "Tam", affiliation=table.ferrymen)
    assert give(table, "River pearls", tam).json()["changes"] == []
    table.add("gifts", "River pearls", target=tam, points=10)
    give(table, "River pearls", tam)
    assert table.standing(table.mara, table.ferrymen) == "Neutral 10"


def test_an_archived_gift_is_off_the_list(table, pearls):
    table.edit("gifts", pearls, archived=True)
    assert give(table, "River pearls").json()["changes"] == []


def test_an_affiliation_has_no_gift_list_and_the_dead_take_no_gifts(table, pearls):
    assert give(table, "River pearls", table.ferrymen).json()["errors"][0]["field"] == "target"
    assert table.gm.api.post("gifts/", name="X", target=table.barges, points=1).status_code == 400
    table.edit("individuals", table.oda, dead=True)
    assert give(table, "River pearls").status_code == 409


@pytest.mark.parametrize(
    ("values", "field"),
    [
        ({"points": 10**30}, "points"),
        ({"points": -1}, "points"),
        ({"name": "river PEARLS"}, "name"),
    ],
)
def test_a_bad_line_of_the_list_is_refused_by_name(table, pearls, values, field):
    body = {"name": "Tea", "target": table.oda, "points": 0, **values}
    assert table.gm.api.post("gifts/", **body).json()["errors"][0]["field"] == field


def test_a_gift_to_a_secret_member_shows_the_player_nothing(table, pearls):
    table.edit("individuals", table.oda, secret_membership=True)
    table.track(table.mara, table.ferrymen, "score")
    before = table.player.knows()
    assert give(table, "River pearls").json()["changes"][0]["held"]
    assert table.player.knows() == before


def test_a_merge_adds_up_the_counts_of_a_gift_that_both_list(table):
    pyke = table.add("individuals", "Pyke")
    for who in (table.pike, pyke):
        table.add("gifts", "Eels", target=who, points=9)
        table.gm.api.post("standing/gifts/", characters=[table.mara], target=who, gift="eels")
    table.gm.api.post("merges/", duplicate=pyke, into=table.pike)
    body = {"characters": [table.mara], "target": table.pike, "gift": "eels"}
    assert "given it 3 times" in table.gm.api.post("standing/gifts/", **body).text
