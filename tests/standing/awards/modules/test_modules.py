import pytest

from tests.prebuilt import built_once
from tests.promises.test_query_counts import queries_of

HTMX = {"HX-Request": "true"}


@pytest.fixture
@built_once
def event(table):
    table.module = table.add("modules", "The Fifth Sack")
    event = table.add("scripted-events", "The raid", module=table.module)
    table.add("scripted-values", event=event, target=table.oda, points=777)
    table.add("scripted-values", event=event, target=table.barges, tier="disliked", score=9)
    return event


def fire(table, event, *who, **more):
    return table.gm.api.post("standing/events/", characters=who, event=event, **more)


def tap(table, event):
    return table.gm.web.post(
        table.url("fire-at-once", event), {"characters": "party"}, headers=HTMX
    )


def test_one_tap_applies_every_value_to_the_party_and_says_when(table, event):
    assert "Not fired yet" in table.gm.web.get(table.url("modules-show", table.module)).text
    tap(table, event)
    for character in (table.mara, table.dov):
        assert table.standing(character, table.ferrymen) == "Neutral 777"
        assert table.standing(character, table.barges) == "Disliked 9"
    page = table.gm.web.get(table.url("modules-show", table.module)).text
    assert "for Mara and Dov on 1 Thaw, year 1" in page
    assert "1 of 1" in table.gm.web.get(table.url("modules")).text


def test_firing_twice_for_anybody_must_be_meant(table, event):
    entry = fire(table, event, table.mara).json()["entry"]
    assert "already fired for Mara on" in fire(table, event, table.mara, table.dov).json()["detail"]
    assert fire(table, event, table.dov).status_code == 201
    table.gm.api.post(f"journal/{entry}/undo/")
    assert fire(table, event, table.mara).status_code == 201
    assert fire(table, event, table.mara, again=True).status_code == 201
    assert table.standing(table.mara, table.ferrymen) == "Neutral 1,554"


def test_hated_is_never_one_tap(table, event):
    table.add("scripted-values", event=event, target=table.barges, points=-9)
    assert tap(table, event).headers["HX-Redirect"] == table.url("fire", event)
    assert fire(table, event, table.mara).status_code == 409
    assert table.gm.api.rows("standing/events/") == []
    assert fire(table, event, table.mara, confirm_hated=True).status_code == 201
    assert table.standing(table.mara, table.barges) == "Hated"


def test_an_event_with_no_values_or_an_archived_target_is_refused(table, event):
    empty = table.add("scripted-events", "Nothing", module=table.module)
    assert "has no values" in fire(table, empty, table.mara).json()["detail"]
    table.edit("affiliations", table.barges, archived=True)
    assert "Night Barges is archived" in fire(table, event, table.mara).json()["detail"]


def test_a_value_goes_under_its_own_event_though_another_has_the_same_name(table, event):
    twin = table.add("scripted-events", "The raid", module=table.add("modules", "Sequel"))
    url = f"{table.url('scripted-values-add')}?under={twin}"
    response = table.gm.web.post(url, {"target": "pike", "points": "−1,625"})
    assert response.url == table.url("scripted-events-show", twin)
    (value,) = table.gm.api.rows("scripted-values/", event=twin)
    assert (value["target"], value["points"]) == (table.pike, -1_625)


def test_more_values_cost_no_more_queries(table, event):
    def cost(character):
        return queries_of(lambda: fire(table, event, character, again=True)).total()

    cost(table.mara)
    few = cost(table.mara)
    for n in range(10):
        target = table.add("individuals", f"Extra {n}")
        table.add("scripted-values", event=event, target=target, points=n)
    assert cost(table.mara) == few
