import re

import pytest

from campaign.core.journal.models import Entry
from tests.prebuilt import built_once


@pytest.fixture
@built_once
def prepared(table):
    table.dredge = table.add("favors", "Dredge", target=table.ferrymen, points=1_200)
    table.listen = table.add("favors", "Listen", target=table.oda, points=100)
    table.herbs = table.add("quests", "Herbs", target=table.ferrymen, points=50, season="spring")
    table.add("gifts", "Pearls", target=table.oda, points=650)
    return table


def post(table, fields, preview=False):
    headers = {"HX-Request": "true", **({"X-Preview": "1"} if preview else {})}
    fields = {"characters": table.mara, **fields}
    return table.gm.web.post(table.url("change"), fields, headers=headers)


def offered(response):
    return re.findall(r'type="radio" name="worth" value="([^"]+)"', response.text)


def last_kind(table):
    return Entry.objects.filter(campaign=table.campaign).latest("serial").kind


def test_a_members_own_choices_come_before_their_affiliations(prepared):
    t = prepared
    assert offered(post(t, {"target": "oda"}, preview=True)) == [
        f"favor:{t.listen}",
        f"favor:{t.dredge}",
        f"quest:{t.herbs}",
        "gift:Pearls",
        "gift",
    ]
    assert offered(post(t, {"target": "ferr"}, True)) == [f"favor:{t.dredge}", f"quest:{t.herbs}"]
    assert offered(post(t, {"target": "night"}, True)) == []


def test_an_unlisted_gift_can_be_recorded_when_nothing_is_prepared(table):
    assert offered(post(table, {"target": "pike"}, True)) == ["gift"]
    post(table, {"target": "pike", "worth": "gift", "gift": "A crab", "offered": table.pike})
    assert last_kind(table) == "gift.give"
    assert table.standing(table.mara, table.pike) == "Neutral 0"


def test_a_link_fills_in_who_and_with_and_a_bad_one_fills_in_nothing(prepared):
    t = prepared
    page = t.gm.web.get(t.url("table"), {"characters": t.dov, "target": "Oda"})
    assert re.search(r'name="target"[^>]* value="Oda"', page.text)
    assert re.findall(r'name="characters" value="(\w+)"[^>]* checked', page.text) == [t.dov]
    assert "gift:Pearls" in offered(page)
    page = t.gm.web.get(t.url("table"), {"characters": "nobody", "target": "\0"})
    assert re.findall(r'name="characters" value="(\w+)"[^>]* checked', page.text) == ["party"]


def test_choices_are_drawn_again_only_for_another_entry(prepared):
    assert 'id="offers"' not in post(prepared, {"target": "od", "offered": prepared.oda}, True).text
    assert 'id="offers"' in post(prepared, {"target": "", "offered": prepared.oda}, True).text


def test_each_kind_of_choice_is_journalled_as_its_own_kind(prepared):
    t, kinds = prepared, []
    for worth in (f"favor:{t.dredge}", f"quest:{t.herbs}", "gift:Pearls", "gift", "token"):
        assert post(t, {"target": "oda", "worth": worth, "gift": "pearls"}).status_code == 200
        kinds.append(last_kind(t))
    assert kinds == ["favor.apply", "quest.complete", "gift.give", "gift.give", "standing.change"]
    assert t.standing(t.mara, t.ferrymen) == "Neutral 2,875"


def test_a_prepared_choice_and_the_chart_can_share_one_act(prepared):
    t = prepared
    fields = {"target": "oda", "worth": "gift:Pearls", "also.0.target": "", "also.1.target": "pike"}
    refused = post(t, {**fields, "also.1.worth": "points", "also.1.points": 10**12})
    assert 'id="id_also.1.points_error"' in refused.text
    assert 'value="gift:Pearls" checked' in refused.text

    post(t, {**fields, "also.1.worth": "negligent"})
    assert last_kind(t) == "standing.mixed"
    assert t.standing(t.mara, t.ferrymen) == "Neutral 650"
    assert t.standing(t.mara, t.pike) == "Tolerable 2,925"


def test_a_choice_does_not_follow_the_name_to_another_entry(prepared):
    fields = {"target": "pike", "worth": "gift:Pearls", "offered": prepared.oda}
    assert post(prepared, fields).status_code == 400


def test_the_same_quest_twice_in_one_act_is_refused(prepared):
    line = {"target": prepared.ferrymen, "quest": prepared.herbs}
    body = {"characters": [prepared.mara], "lines": [line, line]}
    assert prepared.gm.api.post("standing/mixed/", **body).status_code == 409


def test_a_line_with_two_worths_is_refused_by_name(prepared):
    line = {"target": prepared.oda, "gift": "Pearls", "points": 0}
    response = prepared.gm.api.post("standing/mixed/", characters=[prepared.mara], lines=[line])
    assert response.json()["errors"][0]["field"] == "lines.0.points"


def test_help_or_harm_is_passed_on(table):
    post(table, {"target": "pike", "worth": "token", "effect": "harmed"})
    entry = Entry.objects.filter(campaign=table.campaign).latest("serial")
    assert entry.inputs["lines"][0]["effect"] == "harmed"
