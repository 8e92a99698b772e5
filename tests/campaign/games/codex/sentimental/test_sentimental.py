import pytest

from tests.table import refused


@pytest.fixture
def hook(table):
    return table.add("sentimental-items", "Hook", character=table.mara)


def accrue(table, item, **body):
    return table.gm.api.post(f"sentimental-items/{item}/accrue/", **body)


def lines(table, item):
    found = table.gm.api.get(f"sentimental-items/{item}/lines/").json()["lines"]
    return [tuple(line.values()) for line in found]


def test_each_line_accrues_and_is_undone_alone_with_its_own_damage_type(table, hook):
    warrior = table.add("classes", "Warrior", damage_type="Piercing")
    warden = table.add("paths", "Warden", damage_type="Cold")
    table.add("character-combat-sheets", character=table.mara, character_class=warrior, path=warden)
    first = accrue(table, hook, line="class", amount=3).json()
    assert first["summary"] == "Mara’s Hook: class line +3, now 3 Piercing"
    accrue(table, hook, line="path")
    assert lines(table, hook) == [("class", 3, "Piercing"), ("path", 1, "Cold"), ("branch", 0, "")]
    assert table.gm.api.post(f"journal/{first['entry']}/undo/").status_code == 201
    (known,) = table.player.knows()["characters"][0]["sentimental"]
    assert [line["value"] for line in known["lines"]] == [0, 1, 0]


def test_armor_has_its_own_growth_and_no_lines(table, hook):
    coat = table.add("sentimental-items", "Coat", character=table.mara, kind="armor")
    assert refused(accrue(table, coat, line="class")) == "line"
    assert refused(accrue(table, hook, line="growth")) == "line"
    accrue(table, coat, line="growth", amount=2)
    assert lines(table, coat) == [("growth", 2, "")]


@pytest.mark.parametrize("amount", [0, -1, 10**7])
def test_a_line_stays_in_range(table, hook, amount):
    assert refused(accrue(table, hook, line="class", amount=amount)) == "amount"
