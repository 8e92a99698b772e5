import pytest

from campaign.core.journal.services import undo
from rules.standing.tiers import Tier
from standing.records.grid import ROWS, on_the_table
from tests.table import refused


def scene(table):
    return table.gm.api.get("scene/").json()


@pytest.fixture
def landing(table):
    table.landing = table.add("locations", "Landing")
    table.quill = table.add("individuals", "Quill", affiliation=table.barges)
    table.edit("affiliations", table.barges, detection_range="A lantern's reach")
    for target, tier in (
        (table.ferrymen, "liked"),
        (table.pike, "adored"),
        (table.barges, "disliked"),
    ):
        table.change(table.mara, target, tier=Tier(tier))
    cast = [table.oda, table.pike, table.quill]
    return table.gm.api.post("scene/", location=table.landing, cast=cast).json()


def test_a_new_campaign_has_its_party_nowhere_and_alone(table):
    now = scene(table)
    assert (now["location"], now["cast"], now["states"]) == (None, [], [])
    assert [each["name"] for each in now["characters"]] == ["Mara", "Dov"]


def test_members_attack_and_defend_as_their_affiliation_does_and_the_lone_never_defend(
    table, landing
):
    mara, dov = scene(table)["characters"]
    attacker = {"id": table.quill, "tier": "disliked", "detection_range": "A lantern's reach"}
    assert (mara["attackers"], mara["defenders"]) == (
        [attacker],
        [{"id": table.oda, "tier": "liked"}],
    )
    assert (dov["attackers"], dov["defenders"]) == ([], [])
    table.edit("individuals", table.quill, detection_range="Earshot")
    assert scene(table)["characters"][0]["attackers"][0]["detection_range"] == "Earshot"


def test_a_state_applies_through_the_members_who_are_there(table, landing):
    table.edit("affiliations", table.ferrymen, praise_effect="Free passage.")
    state = {"holder": table.ferrymen, "kind": "praise", "effect": "Free passage."}
    assert scene(table)["states"] == [{**state, "characters": [table.mara], "members": [table.oda]}]


def test_the_dead_neither_attack_nor_defend_nor_praise(table, landing):
    for member in (table.oda, table.quill):
        table.edit("individuals", member, dead=True)
    now = scene(table)
    assert (now["characters"][0]["attackers"], now["characters"][0]["defenders"]) == ([], [])
    assert (len(now["cast"]), now["states"]) == (3, [])


def test_people_come_and_go_and_a_move_leaves_them_behind_unless_they_are_kept(table, landing):
    api = table.gm.api
    api.post("scene/presence/", cast=[table.pike], characters=[table.mara], present=False)
    api.post("scene/", location=table.add("locations", "Fen"), keep=True)
    assert [each["name"] for each in scene(table)["cast"] + scene(table)["characters"]] == [
        "Oda",
        "Quill",
        "Dov",
    ]
    api.post("scene/presence/", characters=[table.mara])
    before = scene(table)
    moved = api.post("scene/", location=table.landing).json()
    assert (scene(table)["cast"], len(scene(table)["characters"])) == ([], 2)
    undo(table.gm.actor, entry=moved["entry"])
    assert scene(table) == before


def test_what_cannot_be_in_a_scene_is_refused_by_name(table, monkeypatch):
    api = table.gm.api
    assert refused(api.post("scene/", location=table.oda)) == "location"
    assert refused(api.post("scene/presence/")) == "cast"
    monkeypatch.setattr("campaign.world.scene.services.MOST_PRESENT", 1)
    assert refused(api.post("scene/", cast=[table.oda, table.pike])) == "cast"


def test_the_page_offers_the_living_whose_location_it_is(table, landing):
    for name, dead in (("Tam", False), ("Old Tom", True)):
        table.add("individuals", name, location=table.landing, dead=dead)
    table.edit("individuals", table.oda, location=table.landing)
    offered = table.gm.web.get(table.url("scene")).context["offered"]
    assert [member.name for member in offered] == ["Tam"]


def test_a_place_that_is_not_known_keeps_what_was_typed(table):
    answer = table.gm.web.post(table.url("scene-place"), {"location": "Atlantis"})
    assert answer.status_code == 400
    assert 'value="Atlantis"' in answer.text


def test_the_table_sums_the_scene_up_and_its_grid_holds_those_in_it(table, landing):
    assert (
        "attacked on sight by Quill</span>, and defended by Oda."
        in table.gm.web.get(table.url("table")).text
    )
    last = [table.add("individuals", f"Clerk {n}") for n in range(2 * ROWS)][-1]
    assert last not in [row.key for row in on_the_table(table.campaign)]
    table.gm.api.post("scene/presence/", cast=[last])
    assert on_the_table(table.campaign)[0].key == last


def test_a_basic_attack_names_those_here_who_defend_its_target(table, landing):
    def headlines(target):
        blow = {"weapon": knife, "prots": 50, "hit_bonus": 0, "damage_dice": "d4"}
        path = "basic-attacks/preview/"
        answer = table.gm.api.post(path, attacker=table.quill, target=target, **blow).json()
        return [outcome["headline"] for outcome in answer["outcomes"]][1:-1]

    knife = table.add("weapons", "Knife")
    assert headlines(table.mara) == ["In this scene, Oda will defend Mara."]
    assert headlines(table.dov) == []
