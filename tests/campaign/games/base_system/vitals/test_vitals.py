import pytest

from tests.table import refused


def test_a_fall_is_applied_told_and_undone(table, api, mara):
    before = mara()
    done = api.post("vitals/falls/", who=table.mara, metres=16, faces=[10, 9, 4]).json()
    assert done["health"] == {"stamina": 0, "critical": 6, "ailments": ["Unconscious"]}
    assert mara()["feed"][0]["text"] == (
        "Stamina 20 → 0, Critical 10 → 6, Breaking Damage 0 → 1, Unconscious — A fall of 16 m"
    )
    api.post(f"journal/{done['entry']}/undo/")
    assert mara() == before


def test_its_own_dice_are_journalled_and_a_preview_rolls_none(table, api, mara):
    seen = api.post("vitals/falls/preview/", who=table.mara, metres=10).json()
    assert "rolls 2d10" in seen["outcomes"][0]["steps"][0]["text"]
    assert mara()["vitals"]["stamina"] == 20
    done = api.post("vitals/falls/", who=table.mara, metres=10).json()
    faces = [each["face"] for each in api.rows("journal/")[0]["faces"]]
    assert (len(faces), mara()["vitals"]["stamina"]) == (2, 20 - sum(faces))
    assert done["faces"] == faces


def test_an_individual_who_dies_is_marked_dead_until_healed(table, api):
    def dead():
        return api.get(f"individuals/{table.pike}/").json()["dead"]

    api.post("vitals/damage/", who=table.pike, critical=10)
    assert dead()
    assert refused(api.post("vitals/falls/", who=table.pike, metres=2), 409) == "who"
    api.post("vitals/healing/", who=table.pike, critical=99)
    assert not dead()
    assert {row["who"]: row["critical"] for row in api.rows("vitals/")}[table.pike] == 10


def test_only_somebody_with_pools_can_be_hurt(table, api):
    assert refused(api.post("vitals/damage/", who=table.dov, damage=1), 409) == "who"
    assert refused(api.post("vitals/", who=table.ferrymen, stamina=1, critical=1)) == "who"
    assert refused(api.post("vitals/", who=table.dov, stamina=0, critical=1)) == "stamina"
    assert refused(api.post("vitals/damage/", who=table.mara, damage=-1)) == "damage"


def test_the_stateless_call(table):
    def falling(**body):
        answer = table.gm.token(read_only=True).post("/rules/falling/", **body)
        assert answer.status_code == 200
        return [answer.json()[name] for name in ("damage", "breaking", "critical")]

    assert falling(metres=15, faces=[10, 4, 10]) == [24, 2, 2]
    assert falling(metres=2) == falling(metres=2.5, faces=[]) == [1, 0, 0]
    assert 20 <= falling(metres=100)[0] <= 200


@pytest.mark.parametrize(
    ("body", "field", "rule"),
    [
        ({"metres": 12, "faces": [1, 2, 3]}, "faces", "rolls 2d10, not 3"),
        ({"metres": 12, "faces": []}, "faces", "a d10 for every full 5 m"),
        ({"metres": 2, "faces": [1]}, "faces", "no dice"),
        ({"metres": 5, "faces": [11]}, "faces", "1 to 10"),
        ({"metres": -1}, "metres", "from 0"),
        ({"metres": 5, "gravity": -1}, "gravity", "from 0"),
    ],
)
def test_both_calls_refuse_with_the_rule(table, api, body, field, rule):
    for answer in (
        api.post("/rules/falling/", **body),
        api.post("vitals/falls/", who=table.mara, **body),
    ):
        assert refused(answer) == field
        assert rule in answer.text


def test_the_form_takes_an_individual_by_name(table, api):
    typed = {"who": "other", "individual": "pik", "metres": "7.5", "faces": "6"}
    page = table.gm.web.post(table.url("fall"), typed, follow=True)
    assert "Pike: Stamina 20 → 14" in page.text


def test_party_means_the_living_and_the_dead_can_still_be_ticked(table, api, mara):
    api.post("vitals/damage/", who=table.mara, critical=10)

    def paid(*ticked):
        table.gm.web.post(table.url("purse-receive"), {"characters": ticked, "coins": 5})
        return api.rows("journal/")[0]["summary"].partition(" received")[0]

    assert (paid("party"), paid(table.mara)) == ("Dov", "Mara")
