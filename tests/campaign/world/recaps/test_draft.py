import pytest

from tests.campaign.world.knowledge.wiki import show, take_back


@pytest.fixture
def night(table):
    table.crane = table.add(
        "individuals",
        "Ilsabet Crane",
        known_as="The Regent",
        description="Silver-haired.",
        gm_notes="Allergic to eels.",
    )
    table.party = table.mara, table.dov
    show(table, table.pike, *table.party)
    table.session = table.gm.api.post("game-sessions/").json()["id"]
    show(table, table.crane, *table.party)
    return table


def draft(table):
    return table.gm.api.get(f"game-sessions/{table.session}/draft/").json()["recap"]


def secret(table, text):
    return table.add("secrets", subject=table.crane, text=text)


def test_the_draft_has_only_what_the_whole_party_learned_that_night(night):
    show(night, secret(night, "She fears [[Oda|a pilot]]."), *night.party)
    show(night, secret(night, "She poisoned her brother."), night.mara)
    take_back(night, show(night, secret(night, "She is a witch."), *night.party))
    secret(night, "She cannot swim.")
    show(night, night.crane, night.dov, true_name=True)
    show(night, night.oda, night.dov)
    night.edit("individuals", night.pike, name="Prince Aldric")
    night.gm.api.post("jottings/", text="[[Ilsabet Crane]] has the seal.")
    night.gm.api.post("scene/", location=night.add("locations", "Hideout"), cast=[night.crane])
    assert draft(night) == (
        "## People and places\n\n- **The Regent**: Silver-haired.\n\n"
        "## What you found out\n\n- **The Regent**: She fears a pilot."
    )


def test_a_true_name_is_used_once_they_all_have_it(night):
    show(night, night.crane, *night.party, true_name=True)
    assert "**Ilsabet Crane**" in draft(night)


def test_known_clocks_and_quests_are_told_and_hidden_ones_are_not(night):
    api = night.gm.api
    for name in ("The flood", "The coup"):
        clock = api.post("clocks/", name=name, segments=6).json()["id"]
        api.post(f"clocks/{clock}/tick/", by=2)
        quest = night.add("quests", f"Stop {name.lower()}", target=night.oda, marked="done")
        if name == "The flood":
            show(night, clock, *night.party)
            show(night, quest, *night.party)
    assert "- The flood, 2 of 6" in draft(night)
    assert "- **Stop the flood**: Done." in draft(night)
    assert "coup" not in draft(night)


def test_closing_leads_to_the_recap_with_the_rest_kept_apart(night):
    web = night.gm.web
    night.gm.api.post("jottings/", text="She has the seal.")
    assert "Last time" not in web.get(night.url("table")).text
    page = web.post(night.url("close-game-session"), follow=True)
    assert page.redirect_chain == [(night.url("write-up", night.session), 302)]
    known, rest = page.text.split('id="party-learned"')[1].split('id="the-rest"')
    for words in ("Ilsabet Crane", "She has the seal."):
        assert (words in known, words in rest) == (False, True)
    assert "The Regent" in known
    assert "Write the recap" in web.get(night.url("table")).text


def test_the_list_of_what_happened_has_a_fight_but_not_its_turns(night):
    fight = night.add("fights", "Ambush")
    night.gm.api.post(f"fights/{fight}/combatants/", party=True)
    night.gm.api.post("fights/start/", fight=fight)
    assert "Round 1" in night.gm.api.post(f"fights/{fight}/next/").json()["summary"]
    page = night.gm.web.get(night.url("write-up", night.session)).text
    assert "Started Ambush" in page
    assert "Round 1" not in page
