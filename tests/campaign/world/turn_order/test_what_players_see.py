from tests.campaign.world.knowledge.wiki import show
from tests.campaign.world.turn_order.brawl import Brawl


def test_a_player_has_numbers_for_their_own_character_alone(table):
    fight = Brawl(table, "ogre 7531 hp")
    fight.to("ogre", "edit", initiative=864, damage=4321)
    fight.to("ogre", "conditions", name="Slowed", rounds=975)
    fight.to("Mara", "edit", initiative=12, hit_points=20, damage=3)
    fight.to("Mara", "conditions", name="Blessed", rounds=3)
    ogre = {"name": "ogre", "subject": None, "in_party": False, "up": False, "down": False}
    ogre |= {"looks": "Badly hurt", "conditions": ["Slowed"]}
    assert fight.seen()["order"][0] == fight.screen()["order"][0] == ogre
    assert fight.seen()["own"]["conditions"] == [{"name": "Blessed", "rounds": 3}]
    assert "17 of 20" in table.app(table.player)
    assert "17 of 20" not in table.app(table.other_player)
    assert fight.screen().keys() == {"round", "order"}


def test_each_player_reads_the_name_that_they_know_and_the_screen_one_that_all_share(table):
    table.edit("individuals", table.pike, known_as="The Stranger")
    told = table.gm.api.post("fights/start/preview/", subjects=[table.pike]).json()
    assert "A fight begins, with The Stranger" in str(told["who_learns"])
    fight = Brawl(table, subjects=[table.pike])
    show(table, table.pike, table.mara, true_name=True)
    assert (fight.names()[2], fight.names(table.other_player)[2]) == ("Pike", "The Stranger")
    assert fight.screen()["order"][2]["name"] == "The Stranger"


def test_a_rename_does_not_reach_even_a_character_who_was_made_during_the_fight(table):
    fight = Brawl(table, subjects=[table.oda])
    late = table.sit("Lee", table.add("characters", "Wren"))
    table.edit("individuals", table.oda, name="Queen Oda")
    table.edit("characters", table.mara, name="Mara Voss")
    on_screen = [each["name"] for each in fight.screen()["order"]]
    assert fight.names(late) == on_screen == ["Mara", "Dov", "Oda"]
    assert fight.names() == ["Mara Voss", "Dov", "Oda"]


def test_numbers_have_no_gap_whoever_is_hidden_or_shown(table):
    fight = Brawl(table, "goblin × 3")
    fight.to("goblin 2", "edit", hidden=True)
    assert fight.names()[2:] == ["goblin 1", "goblin 2"]
    fight.do("combatants", lines="goblin", hidden=True)
    fight.to("goblin 4", "edit", hidden=False)
    assert fight.names()[2:] == ["goblin 1", "goblin 2", "goblin 3"]


def test_one_who_is_shown_on_their_own_turn_is_seen_to_have_it(table):
    fight = Brawl(table, "sniper", hidden=True)
    fight.turns(3)
    assert [each["up"] for each in fight.seen()["order"]] == [False, True]
    fight.to("sniper", "edit", hidden=False)
    assert [each["up"] for each in fight.seen()["order"]] == [False, False, True]
