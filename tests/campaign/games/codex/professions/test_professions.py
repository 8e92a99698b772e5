import pytest

from campaign.games.codex.professions.queries import MOST_SUGGESTED
from tests.prebuilt import built_once
from tests.table import refused

LIST = "codex-professions"


@pytest.fixture
@built_once
def trades(table):
    """Cook overlaps, and works with Vendors and Innkeepers. Scout is for characters alone."""
    table.vendor = table.add(LIST, "Vendor", npc_category="commerce")
    table.innkeeper = table.add(LIST, "Innkeeper", npc_category="commerce")
    table.cook = table.add(
        LIST,
        "Cook",
        character_category="crafting",
        talent_tree="Hearth",
        npc_category="production",
        dispositions=[table.vendor, table.innkeeper],
    )
    table.scout = table.add(LIST, "Scout", character_category="exploration", talent_tree="Trails")
    table.hers = pursue(table, table.cook).json()["id"]
    return table


def pursue(table, profession):
    return table.gm.api.post("pursuits/", character=table.mara, profession=profession)


def on(table, call, **body):
    return table.gm.api.post(f"pursuits/{table.hers}/{call}/", **body)


def suggested(table):
    return table.gm.api.get(f"pursuits/{table.hers}/suggestions/").json()


def known(table):
    return table.player.knows()["characters"][0]["professions"]


def test_an_entry_keeps_to_the_books_shape(trades):
    def add(**values):
        return refused(trades.gm.api.post(f"{LIST}/", name="Smith", **values))

    assert add(character_category="crafting") == "talent_tree"
    assert add(npc_category="production", talent_tree="Forge") == "talent_tree"
    assert add(character_category="commerce") == "character_category"
    assert add(dispositions=[trades.scout]) == "dispositions"
    four = [trades.vendor, trades.innkeeper, trades.cook, trades.add(LIST, "Judge")]
    assert add(dispositions=four) == "dispositions"


def test_each_list_is_for_its_own_people_unless_it_overlaps(trades):
    assert refused(pursue(trades, trades.vendor)) == "profession"
    post, pike = trades.gm.api.post, {"individual": trades.pike}
    assert refused(post("occupations/", profession=trades.scout, **pike)) == "profession"
    assert post("occupations/", profession=trades.scout, work="teaches", **pike).status_code == 201
    assert post("occupations/", profession=trades.cook, **pike).status_code == 201
    assert refused(post("occupations/", profession=trades.cook, **pike)) == "profession"


def test_a_category_in_use_cannot_be_taken_away(trades):
    trades.add("occupations", individual=trades.pike, profession=trades.cook)
    patch, path = trades.gm.api.patch, f"{LIST}/{trades.cook}/"
    assert refused(patch(path, character_category="", talent_tree="")) == "character_category"
    assert refused(patch(path, npc_category="")) == "npc_category"


def test_one_profession_advances_at_a_time_and_the_other_keeps_what_it_has(trades):
    on(trades, "advance", expertise=2)
    pursue(trades, trades.scout)
    answer = on(trades, "advance", expertise=1)
    assert answer.status_code == 409
    assert "one profession at a time" in answer.json()["detail"]
    assert [row["advancing"] for row in trades.gm.api.rows("pursuits/")] == [False, True]
    pursue(trades, trades.cook)
    assert on(trades, "advance", expertise=1).json()["expertise"] == 3
    assert [(p["name"], p["advancing"]) for p in known(trades)] == [
        ("Cook", True),
        ("Scout", False),
    ]


def test_a_skill_needs_both_kinds_of_expertise_and_is_hidden_until_then(trades):
    trades.add("profession-skills", "Feast", profession=trades.cook, expertise=2, talent=1)
    assert on(trades, "advance", expertise=5).json()["unlocked"] == []
    assert known(trades)[0]["skills"] == []
    assert on(trades, "advance", talent=1).json()["unlocked"] == ["Feast"]
    assert known(trades)[0]["skills"] == ["Feast"]
    assert refused(on(trades, "advance", talent=-2)) == "talent"


def test_the_network_suggests_the_living_trainers_first_and_names_what_is_missing(trades):
    ghost = trades.add("individuals", "Ghost", dead=True)
    trades.add("occupations", individual=ghost, profession=trades.innkeeper)
    trades.add("occupations", individual=trades.oda, profession=trades.vendor)
    trades.add("occupations", individual=trades.pike, profession=trades.cook, work="both")
    answer = suggested(trades)
    assert [(s["individual"], s["roles"]) for s in answer["suggestions"]] == [
        (trades.pike, ["trainer", "master", "collaborator", "competitor"]),
        (trades.oda, ["ally", "competitor"]),
    ]
    assert answer["vacancies"] == [trades.innkeeper]


def test_a_crowd_of_one_disposition_hides_no_trainer(trades):
    for number in range(MOST_SUGGESTED + 1):
        vendor = trades.add("individuals", f"Vendor {number}")
        trades.add("occupations", individual=vendor, profession=trades.vendor)
    trades.add("occupations", individual=trades.pike, profession=trades.cook, work="teaches")
    first, *rest = suggested(trades)["suggestions"]
    assert (first["individual"], len(rest)) == (trades.pike, MOST_SUGGESTED)


def test_the_player_learns_a_name_only_when_introduced_and_only_as_it_then_was(trades):
    before = trades.player.knows()
    trades.add("occupations", individual=trades.oda, profession=trades.vendor)
    assert trades.player.knows() == before
    assert refused(on(trades, "introductions", individual=trades.oda, role="trainer")) == "role"
    on(trades, "introductions", individual=trades.oda, role="ally")
    assert suggested(trades)["suggestions"] == []
    trades.edit("individuals", trades.oda, name="The Queen")
    assert known(trades)[0]["contacts"] == [{"name": "Oda", "role": "ally"}]


def test_giving_up_takes_the_introductions_and_undo_brings_them_back(trades):
    trades.add("occupations", individual=trades.oda, profession=trades.vendor)
    on(trades, "introductions", individual=trades.oda, role="ally")
    before, entry = known(trades), on(trades, "give-up").json()["entry"]
    assert known(trades) == []
    trades.gm.api.post(f"journal/{entry}/undo/")
    assert known(trades) == before
