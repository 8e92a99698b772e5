import pytest

from campaign.core.journal.services import undo
from rules.worgav.abilities import Band
from tests.prebuilt import built_once
from tests.table import refused
from tests.worgav.lives import done
from worgav.champions.models import Champion
from worgav.tables.services import fill_table

# A host of 20, with 5,000 Cr before the host is paid for.
ANSWERS = [
    ("guardian", {"alias": "Hush"}),
    ("faction", {"faction": "rebellion", "origin": "The Quiet Houses", "life_form": "cyborg"}),
    ("mascot", {"mascot_name": "Pim", "mascot_species": "kestrel", "mascot_sex": "female"}),
    ("age", {"faces": "5 N 5 5 5"}),
    ("abilities", {"faces": "45 99 P67 55 55 77"}),
    ("pool", {"points": {"dexterity": 1}}),
    ("host", {"body": "scab"}),
    ("training", {"school": "marines"}),
    ("term", {"school": "young_school", "tape": "7"}),
    ("skill", {"skill": "swimming", "abilities": "DE"}),
    ("skill", {"forgo": True}),
    ("term", {"school": "high_school", "tape": "P4"}),
    ("term", {"school": "marines", "tape": "9"}),
    ("skill", {"skill": "Rifle Shot"}),
    ("peculiarity", {"face": 60}),
    ("gear", {"faces": "2 3 4 5 N5 PP2"}),
]


class Newcomer:
    def __init__(self, table):
        self.person = table.sit("Nia")
        self.key = done(self.person.api.post("creation/", name="Ansel"))["id"]
        self.path = f"creation/{self.key}/"

    def step(self, stage, **answers):
        return self.person.api.post(self.path, stage=stage, **answers)

    def walk(self, until=None, **instead):
        for stage, answers in ANSWERS:
            if stage == until:
                break
            done(self.step(stage, **instead.get(stage, answers)))
        return self

    def __getitem__(self, section):
        return self.person.knows()["characters"][0][section]


@pytest.fixture
@built_once
def nia(table):
    return Newcomer(table)


def test_a_player_with_no_character_creates_a_whole_champion(nia):
    sheet = nia.walk()["sheet"]
    assert [ability["score"] for ability in sheet["abilities"]] == [4, 10, 6, 5, 5, 8]
    skills = {skill["name"]: skill["level"] for tier in sheet["tiers"] for skill in tier["skills"]}
    assert len(skills) == 8
    assert (skills["Swimming"], skills["Rifle Shot"], skills["Weapon Knowledge"]) == (1, 1, 1)
    assert (sheet["xp"], nia["credits"]["balance"], nia["host"]["age"]) == (0, 5_000, 20)
    assert [clone["age"] for clone in nia["clones"]] == [18, 17, 16, 15, 20, 1]
    assert nia["guardian"]["mascot"] == "Pim, female kestrel"
    record = nia.person.api.rows(f"champions/{nia.key}/life/")[::-1]
    assert record[0]["headline"] == "Nia opened the Master's Log"
    assert [line["typed"] for line in record[3:7]] == [False, True, True, False]


def test_only_a_gm_grants_the_gift_that_allows_a_twelve(table, nia):
    answers = {"points": {"dexterity": 1}, "gifted": True}
    assert refused(nia.walk("pool").step("pool", **answers), 403) == "gifted"
    done(table.gm.api.post(nia.path, stage="pool", **answers))


def test_an_archived_character_is_out_of_its_players_hands(table, nia):
    assert nia.person.api.get(nia.path).status_code == 200
    table.edit("characters", nia.key, archived=True)
    assert nia.person.api.get(nia.path).status_code == 404


def test_the_products_own_dice_always_reach_the_end(nia):
    nia.walk("age")
    while (walk := nia["creation"])["stage"] != "done":
        lowest = min(walk["rolled"], key=walk["rolled"].get, default="")
        answers = {
            "pool": {"points": {lowest: walk["pool"]}},
            "host": {"body": "scab"},
            "skill": {"forgo": True},
        }.get(walk["stage"], {"school": walk["schools"][-1]} if walk["schools"] else {})
        done(nia.step(walk["stage"], **answers))
    assert not any(line["typed"] for line in nia.person.api.rows(f"champions/{nia.key}/life/"))
    assert len(nia["clones"]) == 6


def test_a_player_cannot_roll_again_skip_ahead_or_start_over(nia):
    nia.walk("abilities")
    assert refused(nia.step("age"), 409) == "stage"
    assert refused(nia.step("host", body="scab"), 409) == "stage"
    assert refused(nia.person.api.post("creation/", name="Again"), 409) == "name"
    assert refused(nia.person.api.post("creation/", character=nia.key), 409) == "character"
    assert nia.person.api.post(f"{nia.path}end/").status_code == 404


def test_only_the_gm_can_walk_for_somebody_else_and_take_a_roll_back(table, nia):
    nia.walk("age")
    assert table.player.api.get(nia.path).status_code == 404
    assert table.player.api.post(nia.path, stage="age").status_code == 404
    assert table.player.api.post("creation/", character=table.dov).status_code == 404
    undo(table.gm.actor, entry=done(table.gm.api.post(nia.path, stage="age"))["entry"])
    assert (nia["creation"]["stage"], nia["credits"]["balance"]) == ("age", 0)


@pytest.mark.parametrize(
    ("stage", "answers", "field", "told"),
    [
        ("guardian", {}, "alias", "required"),
        ("guardian", {"alias": "Hush", "tape": "4"}, "tape", "asks only"),
        ("age", {"faces": "5 5 5"}, "faces", "another d10"),
        ("age", {"faces": "5 5 5 5 5"}, "faces", "more dice"),
        ("pool", {"points": {"dexterity": 3}}, "points", "exactly 1 point"),
        ("pool", {"points": {"dexterity": 3, "luck": -2}}, "luck", "only raise"),
        ("host", {"body": "combat_male"}, "body", "takes 6,000 Cr, and Ansel has 5,000"),
        ("host", {"body": "combat_male", "price": 1}, "price", "is 6,000 Cr"),
        ("host", {"body": "ordinary"}, "price", "no price for this"),
        ("host", {"body": "protege", "price": 0}, "body", "8 to 12"),
        ("host", {"body": "clone"}, "body", "first host"),
        ("training", {"school": "high_school"}, "school", "not a Training School"),
        ("term", {"school": "marines"}, "school", "opens at 16"),
        ("term", {"school": "young_school", "tape": "NP4"}, "tape", "ends a chain"),
        ("skill", {"skill": "Rifle Shot"}, "skill", "does not teach"),
        ("skill", {"skill": "Latin"}, "abilities", "Choose some"),
        ("skill", {"skill": "Latin", "abilities": "CDEI"}, "abilities", "up to Tier 3"),
        ("skill", {"skill": "Latin", "abilities": "IL"}, "abilities", "Choose other abilities"),
    ],
)
def test_what_breaks_a_rule_is_refused_with_it(nia, stage, answers, field, told):
    before = nia.walk(stage).person.knows()
    response = nia.step(stage, **answers)
    assert refused(response) == field
    assert told in response.json()["detail"]
    assert nia.person.knows() == before


def test_a_protege_of_12_earns_one_tier_2_skill_first(nia):
    nia.walk("training", age={"faces": "3333"}, host={"body": "protege", "price": 100})
    assert refused(nia.step("training", school="army")) == "school"
    done(nia.step("training", school="psychic"))
    assert refused(nia.step("skill", skill="Rifle Shot")) == "skill"
    assert done(nia.step("skill", skill="First Aid")) == {"stage": "term"}


def test_the_gms_tables_set_a_schools_check_and_consequence(table, nia):
    cells = {"young_school": {"factor": 2, "abilities": "CI"}}
    fill_table(table.gm.actor, table="schools", cells=cells)
    fill_table(table.gm.actor, table="terms", cells={"miss": {"consequence": "Held back"}})
    nia.walk("term")
    odds = nia.person.api.post(f"{nia.path}preview/", stage="term", school="young_school").json()
    assert odds["odds"]["miss"] == 0.5
    done(nia.step("term", school="young_school", tape="5"))
    (line,) = nia.person.api.rows(f"champions/{nia.key}/life/", limit=1)
    assert line["steps"][-1]["text"] == "Held back"


def test_a_champion_cannot_change_hosts_until_the_walk_is_over(table, nia):
    leave = f"champions/{nia.walk('host').key}/host/leave/"
    assert nia.person.api.post(leave).status_code == 409
    done(table.gm.api.post(f"{nia.path}end/"))
    done(nia.person.api.post(leave))


def test_a_new_name_tells_a_player_nothing_of_the_gms_npcs(table):
    done(table.gm.api.post("creation/npc/", band="low", name="Ansel"))
    assert Newcomer(table)["name"] == "Ansel"


def test_one_click_makes_a_numbered_npc_of_the_band(table):
    for _ in range(2):
        table.gm.web.post(table.url("npc-make"), {"band": "elite"})
    made = Champion.objects.filter(campaign=table.campaign, character__npc=True).order_by("serial")
    assert [(str(npc), npc.abilities.band) for npc in made] == [
        ("Elite NPC 1", Band.ELITE),
        ("Elite NPC 2", Band.ELITE),
    ]
