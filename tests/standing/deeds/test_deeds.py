from decimal import Decimal

import pytest

from campaign.core.house_rules.services import set_house_rules
from campaign.core.journal.dice import FairDice
from campaign.core.journal.models import Entry
from campaign.core.journal.services import Blocked, undo
from campaign.world.scene.services import set_scene
from standing.deeds.models import Deed


def figure(town, **more):
    response = town.deed(**{"roll": 100, **more})
    assert response.status_code == 201, response.json()
    return response.json()["probability"]


def entry_of(town, response):
    return Entry.objects.get(id=town.campaign.id_of(response.json()["entry"]))


def test_a_roll_that_meets_the_figure_is_unseen_and_one_below_it_is_seen(town):
    answers = [town.deed(creatures=1, roll=roll).json() for roll in (30, 44)]
    assert [(a["probability"], a["odds"], a["roll"], a["witnessed"]) for a in answers] == [
        (30, 29, 30, False),
        (45, 44, 44, True),
    ]
    rows = town.gm.api.rows("deeds/")
    assert [(r["id"], r["waiting"], r["earlier"]) for r in rows] == [
        (answers[1]["id"], True, 1),
        (answers[0]["id"], False, 0),
    ]
    assert [r["roll"] for r in town.gm.api.rows("deeds/", status="unseen")] == [30]
    assert town.gm.api.rows("deeds/", character=town.dov) == []


def test_every_modifier_counts_and_an_action_counts_once(town):
    how = {"time": "twilight", "severity": "severe", "creatures": 2, "reputation": "hero"}
    actions = ["evidence", "disguise", "fleeing", "fleeing"]
    assert figure(town, actions=actions, **how) == 25 - 5 + 20 + 10 - 10 + 15 - 15 + 10


def test_what_the_scene_remembers_adds_nothing_to_a_call(town):
    town.gm.api.post("deeds/conditions/", scenario="crowded", time="noon", creatures=3)
    assert figure(town, scenario="desolate_night") == 5


def test_the_scene_remembers_whichever_came_last(town):
    def remembered():
        return list(town.gm.api.get("deeds/conditions/").json().values())

    assert remembered() == [None, None, None]
    town.gm.api.post("deeds/conditions/", scenario="crowded", time="noon", creatures=3)
    deed = town.deed(time="night")
    assert remembered() == ["sparse", "night", 0]
    undo(town.gm.actor, entry=deed.json()["entry"])
    assert remembered() == ["crowded", "noon", 3]


def test_repeats_count_by_character_place_and_type_however_it_is_typed(town):
    assert [figure(town, deed_type=name) for name in ("Theft", "theft ", " THEFT")] == [25, 38, 57]
    others = [{"character": town.dov}, {"location": town.docks}, {"deed_type": "Arson"}]
    assert [figure(town, **other) for other in others] == [25, 25, 25]


def test_grouped_types_count_together_until_the_group_is_archived(town):
    figure(town, deed_type="Burglary")
    group = town.add("deed-groups", "Theft", deed_types="burglary\n\nPickpocketing ")
    assert [figure(town), figure(town, deed_type="pickpocketing")] == [38, 57]
    clash = town.gm.api.post("deed-groups/", name="Housebreaking", deed_types="Burglary")
    assert (clash.status_code, "already in the group Theft" in clash.text) == (400, True)
    town.edit("deed-groups", group, archived=True)
    assert figure(town) == 38


def test_the_multiplier_and_floor_are_house_rules(town):
    values = {"multiplier": Decimal("2.25"), "floor": 8}
    set_house_rules(town.gm.actor, slug="witnesses", values=values)
    assert [figure(town, scenario="desolate_night") for _ in range(3)] == [8, 18, 41]


def test_the_product_rolls_unless_it_is_a_preview(town, monkeypatch):
    faces = [24]
    monkeypatch.setattr(FairDice, "roll", lambda self, sides: faces.pop())
    shown = town.deed("deeds/preview/")
    assert (shown.status_code, faces, Deed.objects.count()) == (200, [24], 0)
    assert [shown.json()[name] for name in ("probability", "roll", "witnessed")] == [25, None, None]
    rolled = town.deed()
    assert (rolled.json()["roll"], rolled.json()["witnessed"]) == (24, True)
    assert entry_of(town, rolled).faces == [{"sides": 100, "face": 24, "typed": False}]


def test_a_rating_or_the_creatures_only_suggest_another_pick(town):
    town.gm.api.post("reputation/events/", character=town.mara, target=town.pike, effect="harmed")
    shown = town.deed("deeds/preview/", scenario="desolate_night", creatures=1).json()
    assert shown["probability"] == 10
    assert [step["text"] for step in shown["outcomes"][1]["steps"]] == [
        "With magical creatures, the book uses “Desolate, day”.",
        "Infamy 1 with Pike could make them a “Known criminal”.",
    ]


def test_the_form_starts_from_the_scene(town):
    set_scene(town.gm.actor, location=town.docks)
    typed = {"scenario": "crowded", "time": "noon", "creatures": "-1"}
    refused = town.gm.web.post(town.url("deed-conditions"), typed)
    assert (refused.status_code, "Count from 0 to" in refused.text) == (400, True)
    town.gm.web.post(town.url("deed-conditions"), {**typed, "creatures": "2"})
    form = town.gm.web.get(town.url("deeds")).context["form"]
    assert [form[name].value() for name in ("location", *typed)] == ["Docks", "crowded", "noon", 2]


def test_a_repeated_request_gets_the_same_roll(town):
    first, again = (town.deed(headers={"Idempotency-Key": "once"}).json() for _ in range(2))
    assert (first, Deed.objects.count()) == (again, 1)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("roll", 0),
        ("roll", 101),
        ("creatures", -1),
        ("creatures", 10**12),
        ("deed_type", "  "),
        ("deed_type", "x" * 121),
        ("deed_type", "ﷺ" * 100),
        ("scenario", "busy"),
        ("actions", ["dancing"]),
        ("location", "z" * 12),
        ("note", "x" * 501),
    ],
)
def test_bad_input_is_refused_by_name_and_records_nothing(town, field, value):
    refused = town.deed(**{field: value})
    assert (refused.status_code, Deed.objects.count()) == (400, 0)
    assert field in refused.json()["detail"]


def test_a_deed_cannot_be_undone_alone_while_a_repeat_rests_on_it(town):
    first = town.deed().json()["entry"]
    unrelated = [town.deed(character=town.dov), town.deed(location=town.docks, time="noon")]
    later = [town.deed().json()["entry"] for _ in range(2)]
    with pytest.raises(Blocked) as blocked:
        undo(town.gm.actor, entry=first)
    assert [each["id"] for each in blocked.value.details["later"]] == later[::-1]
    undo(town.gm.actor, entry=unrelated[0].json()["entry"])
    undo(town.gm.actor, entry=later[1])
    assert figure(town) == 57


def test_a_repeat_rests_on_each_type_that_was_grouped_after_the_fact(town):
    entries = [town.deed(deed_type=name).json()["entry"] for name in ("Burglary", "Theft")]
    town.add("deed-groups", "Theft", deed_types="Burglary")
    assert figure(town) == 57
    for entry in entries:
        with pytest.raises(Blocked):
            undo(town.gm.actor, entry=entry)


def test_a_repeat_does_not_rest_on_what_came_of_the_first(town):
    key = town.deed(roll=1).json()["id"]
    closing = town.gm.api.post(f"deeds/{key}/close/").json()["entry"]
    assert figure(town) == 38
    undo(town.gm.actor, entry=closing)
    assert [row["id"] for row in town.gm.api.rows("deeds/", status="waiting")] == [key]


def test_an_entry_does_not_grow_with_the_repeats(town):
    entries = [entry_of(town, town.deed(roll=100)) for _ in range(12)]
    sizes = [(e.touches.count(), sum(len(o["steps"]) for o in e.outcomes)) for e in entries]
    assert sizes[-1] == sizes[5]


def test_heat_has_each_characters_deeds_of_a_type_in_a_place(town):
    town.add("deed-groups", "Stealing", deed_types="Theft\nBurglary")
    town.deed(roll=1)
    town.deed(deed_type="burglary", roll=100)
    town.deed(deed_type="Arson", scenario="crowded", roll=100)
    town.deed(character=town.dov, location=town.docks, roll=100)
    first = town.gm.api.get("deeds/heat/", limit=2).json()
    rest = town.gm.api.client.get(first["next"]).json()
    assert [list(row.values()) for row in first["results"] + rest["results"]] == [
        [town.market, town.mara, "Stealing", 2, 1, 57],
        [town.market, town.mara, "Arson", 1, 0, 95],
        [town.docks, town.dov, "Stealing", 1, 0, 38],
    ]
    page = town.gm.web.get(town.url("heat")).text
    assert page.index("Docks") < page.index("Arson") < page.index("57%")


def test_witnessed_deeds_wait_in_loose_ends_until_they_are_closed(town):
    def table():
        return town.gm.web.get(town.url("table")).text

    keys = [town.deed(deed_type=f"Crime {n}", roll=1).json()["id"] for n in range(5)]
    assert "2 older witnessed deeds" in table()
    for key in keys[1:]:
        assert town.gm.api.post(f"deeds/{key}/close/").status_code == 201
    assert [town.url("deed", key) in table() for key in keys] == [True, *[False] * 4]
    assert town.gm.api.post(f"deeds/{keys[1]}/close/").status_code == 409
    town.gm.api.post(f"deeds/{keys[1]}/close/", closed=False)
    assert town.url("deed", keys[1]) in table()


def test_only_a_witnessed_deed_has_witnesses(town):
    unseen, seen = (town.deed(roll=roll).json()["id"] for roll in (100, 1))
    assert town.gm.api.post(f"deeds/{unseen}/witnesses/", witnesses=[town.oda]).status_code == 409
    for named in ([town.oda, town.pike], [town.pike, town.barges]):
        town.gm.api.post(f"deeds/{seen}/witnesses/", witnesses=named)
        assert town.gm.api.rows("deeds/")[0]["witnesses"] == named
