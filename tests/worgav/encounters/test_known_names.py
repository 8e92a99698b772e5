from tests.campaign.world.knowledge.wiki import show
from tests.worgav.encounters.skirmish import Skirmish
from tests.worgav.lives import done


def seen_by(player):
    return sorted(unit["name"] for unit in player.knows()["characters"][0]["encounter"]["units"])


def test_an_npc_fights_under_its_known_name_until_the_whole_party_has_the_true_one(squad):
    scores = dict.fromkeys(("charisma", "dexterity", "endurance", "intelligence", "luck"), 5)
    npc = done(squad.gm.api.post("champions/", name="Prince Aldric", npc=True, power=5, **scores))[
        "id"
    ]
    squad.edit("npcs", npc, known_as="The Hooded Man")
    fight = Skirmish(squad)
    done(fight.post("units", champions=[npc]))
    fight.step("5 5 5")
    show(squad, npc, squad.mara, squad.dov)
    show(squad, npc, squad.mara, true_name=True)
    assert seen_by(squad.other_player) == ["Dov", "Mara", "The Hooded Man"]
    show(squad, npc, squad.dov, true_name=True)
    assert seen_by(squad.other_player) == ["Dov", "Mara", "Prince Aldric"]


def test_in_a_fight_only_its_own_player_reads_a_characters_new_name_until_all_are_told(squad):
    Skirmish(squad).step("5 5")
    squad.edit("characters", squad.mara, name="Mara Voss")
    assert seen_by(squad.player) == ["Dov", "Mara Voss"]
    assert seen_by(squad.other_player) == ["Dov", "Mara"]
    squad.edit("characters", squad.dov, name="Dov Reed", tell=True)
    assert seen_by(squad.player) == ["Dov Reed", "Mara Voss"]


def test_a_name_read_in_a_fight_goes_into_the_wiki_unless_it_was_made_up_for_the_fight(squad):
    scores = dict.fromkeys(("charisma", "dexterity", "endurance", "intelligence", "luck"), 5)
    aldric, vesna = (
        done(squad.gm.api.post("champions/", name=name, npc=True, power=5, **scores))["id"]
        for name in ("Prince Aldric", "Vesna")
    )
    squad.edit("npcs", aldric, known_as="The Hooded Man")
    fight = Skirmish(squad)
    done(fight.post("units", champions=[aldric]))
    done(fight.post("units", champions=[vesna], known_as="A sniper"))

    def in_wiki():
        return {row["name"] for row in squad.player.api.rows("me/known/")} - {"Mara", "Dov"}

    assert in_wiki() == set()
    fight.step("5 5 5 5")
    assert in_wiki() == {"The Hooded Man"}
