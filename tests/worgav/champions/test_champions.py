import pytest

from campaign.core.characters.queries import party

SCORES = {"charisma": 5, "dexterity": 5, "endurance": 5, "intelligence": 5, "luck": 5, "power": 5}


def skills(person):
    (character,) = person.knows()["characters"]
    return {line["name"]: line for tier in character["sheet"]["tiers"] for line in tier["skills"]}


def test_the_player_has_the_same_sheet_as_the_gm(squad):
    sheet = squad.gm.api.get(f"champions/{squad.mara}/").json()
    assert sheet == squad.player.api.get("me/").json()["characters"][0]["sheet"]
    assert (sheet["thuum"], sheet["band"]) == (37, "elite")
    assert [(tier["name"], tier["skills"][0]["bm"]) for tier in sheet["tiers"]] == [
        ("Advanced", 21)
    ]


def test_a_champion_is_a_character_and_so_has_standing(table):
    made = table.gm.api.post("champions/", name="Vesna", xp=40, **SCORES).json()["id"]
    table.change(made, table.ferrymen, points=650)
    assert table.standing(made, table.ferrymen) == "Neutral 650"
    (row,) = table.gm.api.rows("champions/")
    assert (row["id"], row["name"], row["thuum"], row["xp"]) == (made, "Vesna", 30, 40)


def test_an_npc_has_a_sheet_and_rolls_but_is_not_in_the_party(table):
    scores = SCORES | {"luck": 11, "power": 11}
    made = table.gm.api.post("champions/", name="Thale", npc=True, **scores).json()
    assert made["outcomes"][0]["steps"][0]["warning"]
    assert (
        table.gm.api.post("rolls/", character=made["id"], skill="Luck", factor=2).status_code == 201
    )
    assert [each.name for each in party(table.campaign)] == ["Mara", "Dov"]
    assert [row["name"] for row in table.gm.api.rows("characters/")] == ["Mara", "Dov"]
    assert [row["name"] for row in table.gm.api.rows("npcs/")] == ["Thale"]


def test_illegal_abilities_are_refused_and_leave_no_character_behind(table):
    refused = table.gm.api.post("champions/", name="Vesna", **SCORES | {"luck": 12})
    assert refused.status_code == 400
    assert refused.json()["detail"].startswith("luck: An ability reaches 12 only with")
    assert len(table.gm.api.rows("characters/")) == 2


def test_a_character_has_one_sheet(squad):
    assert squad.gm.api.post("champions/", character=squad.mara, **SCORES).status_code == 409


def test_an_edit_is_held_to_the_rules_and_to_its_version(squad):
    def edit(**values):
        return squad.gm.api.patch(f"champions/{squad.mara}/", **values)

    assert "1 to 7 nodes" in edit(nodes=8).json()["detail"]
    assert edit(luck=11, power=10).status_code == edit(xp=-1).status_code == 400
    assert edit(nodes=2, version=1).status_code == 200
    assert edit(nodes=1, version=1).status_code == 409
    assert skills(squad.player)["Sniper Shot"]["bm"] == 26


def test_a_second_name_for_a_pair_of_abilities_is_an_alias(squad):
    squad.gm.api.post("skills/", character=squad.mara, name="basic marksmanship", level=2)
    squad.gm.api.post("skills/", character=squad.mara, name="Gunner", abilities="L + D")
    line = skills(squad.player)["Basic Marksmanship"]
    assert (line["aliases"], line["level"], line["bm"]) == (["Gunner"], 2, 16)
    rolled = squad.player.api.post("rolls/", character=squad.mara, skill="gunner", factor=2).json()
    assert (rolled["skill"], rolled["bm"]) == ("Basic Marksmanship", 16)


def test_a_new_skill_needs_its_abilities_until_the_table_names_it(squad):
    def add():
        return squad.gm.api.post("skills/", character=squad.mara, name="Demolitions")

    assert add().json()["errors"][0]["field"] == "abilities"
    squad.gm.api.patch("lost-tables/skills/", cells={"DEI": {"names": "Demolitions, Repair"}})
    assert add().status_code == 201
    assert skills(squad.player)["Demolitions"]["abilities"] == "DEI"


def test_a_skill_is_edited_and_taken_off_the_sheet(squad):
    key = skills(squad.player)["Sniper Shot"]["id"]
    squad.gm.api.post("skills/", character=squad.mara, name="First Aid")
    assert "0 to 10" in squad.gm.api.patch(f"skills/{key}/", level=11).json()["detail"]
    assert (
        "already has First Aid"
        in squad.gm.api.patch(f"skills/{key}/", abilities="IE").json()["detail"]
    )
    squad.gm.api.patch(f"skills/{key}/", archived=True)
    assert list(skills(squad.player)) == ["First Aid"]


def test_a_campaign_that_does_not_play_worgav_shows_none_of_it(squad):
    type(squad.campaign).objects.filter(id=squad.campaign.id).update(games=["codex"])
    page = squad.gm.web.get(squad.url("table")).text
    assert not any(words in page for words in ("Champions", "Lost tables", "Call for a roll"))
    assert squad.gm.api.get("champions/").status_code == 404
    assert "sheet" not in squad.player.knows()["characters"][0]


def test_the_gm_enters_a_champion_and_its_skills_in_the_browser(table):
    web = table.gm.web
    entered = web.post(table.url("champion-enter"), {"character": table.mara, "xp": "0", **SCORES})
    assert entered["Location"] == table.url("champion", table.mara)
    typed = {"name": "Sneak", "abilities": ["L", "D"], "level": 2, "aliases": "Stealth, Hide"}
    web.post(table.url("skill-add", table.mara), typed)
    line = skills(table.player)["Sneak"]
    assert (line["abilities"], line["aliases"], line["bm"]) == ("DL", ["Stealth", "Hide"], 12)
    web.post(table.url("skill-edit", line["id"]), typed | {"level": 3})
    web.post(table.url("champion-edit", table.mara), SCORES | {"luck": 9, "xp": "0", "nodes": 3})
    assert skills(table.player)["Sneak"]["bm"] == 17


@pytest.mark.full
def test_the_home_page_opens_the_worgav_sample(table):
    page = table.gm.web.post("/campaigns/sample/", {"worgav": ""}, follow=True)
    assert "Outpost Kestrel" in page.text
    assert "Call for a roll" in page.text
