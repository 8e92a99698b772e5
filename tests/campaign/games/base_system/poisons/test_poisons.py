import pytest

from tests.promises.world import rolled_back
from tests.table import refused

ADDER = {"application": "contact", "onset": "minutes", "effect": "stamina_damage", "damage": "3"}


@pytest.fixture
def dose(table, api):
    def poison(terms=None, name="Adder", who=None, **body):
        key = table.add("poisons", name, **ADDER | (terms or {}))
        return api.post("poisonings/", who=who or table.mara, poison=key, **body)

    return poison


def test_a_poisoning_waits_for_its_onset_and_is_undone_with_the_time(api, dose, mara):
    assert dose(faces=[3]).json()["next_in"] == 3
    api.post("calendar/advance/", minutes=2)
    assert mara()["vitals"]["stamina"] == 20
    done = api.post("calendar/advance/", minutes=1).json()
    assert done["summary"].endswith("Poison took effect in Mara")
    assert (mara()["vitals"]["stamina"], api.rows("poisonings/")) == (17, [])
    api.post(f"journal/{done['entry']}/undo/")
    assert (mara()["vitals"]["stamina"], len(api.rows("poisonings/"))) == (20, 1)


def test_a_player_cannot_tell_two_poisons_from_a_blow(table, api, dose, mara):
    def felt():
        known = mara()
        return known | {"feed": [line["text"] for line in known["feed"]]}

    with rolled_back():
        api.post("vitals/damage/", who=table.mara, damage=6, note="You retch.")
        by_hand = felt()
    for name in ("Adder", "Asp"):
        dose({"symptoms": "You retch."}, name)
    api.post("calendar/advance/", minutes=10)
    assert felt() == by_hand


def test_one_who_is_told_learns_the_name_and_the_cure(api, dose, mara):
    path = f"poisonings/{dose({'recurrence': 'cyclic'}).json()['id']}/"
    assert mara()["poisons"] == []
    api.post(f"{path}reveal/")
    assert mara()["poisons"] == ["Adder"]
    api.post(f"{path}cure/")
    api.post("calendar/advance/", days=1)
    assert (mara()["poisons"], mara()["vitals"]["stamina"]) == ([], 20)
    assert mara()["feed"][0]["text"] == "Cured of Adder"
    assert api.post(f"{path}cure/").status_code == 409


def test_a_paralysis_keeps_its_length_secret_and_passes_or_is_ended(table, api, dose, mara):
    dose({"effect": "paralysis", "onset": "immediate"}, faces=[2, 4, 3])
    assert (mara()["vitals"]["ailments"], mara()["vitals"]["penalties"]) == (["Paralysed"], None)
    assert mara()["feed"][0]["text"] == "Paralysed"
    with rolled_back():
        api.post("vitals/healing/", who=table.mara, conditions=["Paralysed"], penalties=2)
        assert (mara()["vitals"]["ailments"], mara()["vitals"]["penalties"]) == ([], 5)
    api.post("calendar/advance/", hours=2)
    assert (mara()["vitals"]["ailments"], mara()["vitals"]["penalties"]) == ([], 7)


def test_the_next_effect_takes_typed_dice_and_lets_the_time_pass(table, api, dose, mara):
    terms = {"damage": "2d6", "recurrence": "degrading_cyclic"}
    path = f"poisonings/{dose(terms, faces=[4]).json()['id']}/effect/"
    dose(name="Asp", faces=[1])
    wrong = api.post(path, faces=[6, 1])
    assert refused(wrong) == "faces"
    assert "2d6 for damage, then 1d4 for the hours" in wrong.text
    done = api.post(path, faces=[6, 1, 2]).json()
    assert (done["health"]["stamina"], done["next_in"]) == (10, 120)
    assert api.get("calendar/").json()["time"] == "12:04"
    done = api.post(path, resisted=True, faces=[1]).json()
    assert (done["health"]["stamina"], done["next_in"]) == (10, 1_440)
    assert api.rows("poisonings/")[0]["resisted"] is False


def test_a_preview_names_every_victim_and_rolls_for_none(table, api, dose):
    dose({"damage": "1d6"})
    dose({"damage": "1d8"}, "Asp", table.pike)
    seen = api.post("calendar/advance/preview/").text
    assert "1d6 Stamina Damage" in seen
    assert "1d8 Stamina Damage" in seen
    assert [row["stamina"] for row in api.rows("vitals/")] == [20, 20]
    one_tap = table.gm.web.post(table.url("next-day"))
    assert one_tap.url == table.url("advance")


def test_a_cycle_left_to_run_kills(table, api, dose):
    dose({"recurrence": "cyclic"}, who=table.pike)
    api.post("calendar/advance/", days=360)
    assert api.rows("poisonings/", over=True)[0]["effects"] == 10
    assert api.get(f"individuals/{table.pike}/").json()["dead"]


@pytest.mark.parametrize(
    ("terms", "field", "rule"),
    [
        ({"onset": "immediate", "recurrence": "cyclic"}, "recurrence", "cannot be Immediate"),
        ({"damage": ""}, "damage", "how much"),
        ({"damage": "2x6"}, "damage", "such as 2d6"),
        ({"resisted_effect": "stamina_damage"}, "resisted_damage", "how much"),
        ({"effect": "minor_disability"}, "hours", "how many hours"),
    ],
)
def test_an_illegal_poison_is_refused_new_or_edited(table, api, terms, field, rule):
    sound = table.add("poisons", "Asp", **ADDER)
    for answer in (
        api.post("poisons/", name="Adder", **ADDER | terms),
        api.patch(f"poisons/{sound}/", **terms),
    ):
        assert refused(answer) == field
        assert rule in answer.text


def test_a_dose_is_refused_with_its_rule(dose):
    assert refused(dose({"application": "injection"}, by="ingestion")) == "by"
    assert refused(dose(name="Asp", pace=0)) == "pace"
    wrong = dose(name="Krait", faces=[1, 2])
    assert "This rolls 1d4 for the minutes of Onset" in wrong.text
