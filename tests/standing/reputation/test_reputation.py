import pytest


def record(table, effect="helped", **body):
    whom = {} if "target_name" in body else {"target": table.ferrymen}
    body = {"character": table.mara, "effect": effect, **whom, **body}
    return table.gm.api.post("reputation/events/", **body)


def ratings(table):
    rows = table.gm.api.rows("reputation/", character=table.mara)
    return [(row["target_name"], row["type"], row["rating"]) for row in rows]


def hers(table):
    return table.player.knows()["characters"][0]


def test_renown_one_with_three_steps_of_harm_is_dormant_and_the_next_harm_flips_it(table):
    assert record(table).status_code == 201
    record(table, "harmed", steps=3)
    (row,) = table.gm.api.rows("reputation/", character=table.mara)
    assert (row["character"], row["target"]) == (table.mara, table.ferrymen)
    assert (row["type"], row["rating"]) == ("renown", 0)
    record(table, "harmed", steps=3)
    (entry,) = table.gm.api.rows("reputation/", character=table.mara)
    line = {"id": entry["id"], "name": "Ferrymen", "type": "infamy", "rating": 1}
    assert hers(table)["reputation"] == [line]
    told = "Reputation with Ferrymen: Renown 0 (dormant) → Infamy 1"
    assert hers(table)["feed"][0]["text"] == told
    assert table.other_player.knows()["characters"][0]["reputation"] == []


def test_a_faction_its_officer_and_a_typed_name_are_separate_entries(table):
    record(table)
    record(table, "harmed", target=table.oda)
    record(table, target_name="The  League")
    record(table, target_name="the league ")
    record(table, target_name="ferrymen")
    expected = [("Ferrymen", "renown", 2), ("Oda", "infamy", 1), ("The League", "renown", 2)]
    assert ratings(table) == expected


def test_a_typed_name_that_joins_the_cast_keeps_its_entry(table):
    record(table, target_name="League")
    league = table.add("affiliations", "League")
    record(table, target=league)
    assert ratings(table) == [("League", "renown", 2)]
    assert len(table.gm.api.rows("reputation/events/", target=league)) == 2


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"steps": 0}, "steps"),
        ({"steps": -2, "save_for_act_end": True}, "steps"),
        ({"effect": "decay"}, "effect"),
        ({"target": "nobody"}, "target"),
        ({"character": "nobody"}, "character"),
        ({"target_name": "x" * 121}, "target_name"),
        ({"note": "x" * 501}, "note"),
    ],
)
def test_a_bad_event_is_refused_by_name(table, body, field):
    refused = record(table, **body)
    assert (refused.status_code, refused.json()["errors"][0]["field"]) == (400, field)
    assert table.gm.api.rows("reputation/events/") == []


def test_each_use_is_recorded_and_only_a_burn_costs(table):
    api = table.gm.api
    record(table)
    path = f"reputation/{record(table, steps=4).json()['reputation']}/invoke/"
    uses = ["skill", "risk", "gm_burn", "player_burn"]
    assert [api.post(path, use=use).json()["rating"] for use in uses] == [5, 5, 4, 3]
    assert [row["cause"] for row in api.rows("reputation/events/")][2:] == uses
    api.patch("house-rules/burns/", cost=2)
    assert [api.post(path, use="gm_burn").json()["rating"] for _ in range(3)] == [1, 0, 0]
    assert api.post(path, use="skill", steps=1).json()["errors"][0]["field"] == "steps"


def test_a_saved_event_moves_nothing_and_can_be_discarded(table):
    before = table.player.knows()
    record(table, save_for_act_end=True, others=[table.dov])
    assert (ratings(table), table.player.knows()) == ([], before)
    first, second = table.gm.api.rows("reputation/events/", saved="true")
    table.gm.api.post(f"reputation/events/{first['id']}/discard/")
    assert table.gm.api.rows("reputation/events/") == [second]


def test_a_hidden_entry_is_told_only_when_shown_and_without_its_past(table):
    before = table.player.knows()
    key = record(table, "harmed", hidden=True).json()["reputation"]
    record(table, "harmed")
    assert table.player.knows() == before
    table.gm.api.post(f"reputation/{key}/set/", hidden=False)
    assert [line["text"] for line in hers(table)["feed"]] == ["Reputation with Ferrymen: Infamy 2"]
    refused = record(table, hidden=True)
    assert (refused.status_code, refused.json()["errors"][0]["field"]) == (409, "hidden")


def test_a_rating_set_by_hand_stays_in_bounds(table):
    path = f"reputation/{record(table).json()['reputation']}/set/"
    assert table.gm.api.post(path, rating=6).json()["errors"][0]["field"] == "rating"
    table.gm.api.post(path, type="infamy", rating=4)
    assert ratings(table) == [("Ferrymen", "infamy", 4)]


def test_an_event_that_a_later_one_built_on_is_not_undone_alone(table):
    first = record(table).json()["entry"]
    record(table)
    assert table.gm.api.post(f"journal/{first}/undo/").json()["code"] == "blocked"


@pytest.mark.parametrize(
    ("typed", "more", "meant"),
    [
        ("ferr", {}, "Ferrymen"),
        ("Ferr", {"as_typed": "on"}, "Ferr"),
        ("The League", {}, "The League"),
        ("night", {}, "Night"),
    ],
)
def test_a_few_letters_in_the_form_mean_one_of_the_cast(table, typed, more, meant):
    record(table, target_name="Night")
    form = {"characters": table.mara, "effect": "harmed", "target_name": typed, "steps": 1}
    answer = table.gm.web.post(table.url("reputation-record") + "?from=table", form | more)
    assert answer.url == table.url("table")
    assert {name for name, *_ in ratings(table)} == {"Night", meant}
