from tests.campaign.world.knowledge.wiki import names, show
from tests.worgav.lives import done
from tests.worgav.realm import comrade, known


def test_a_domains_players_each_have_their_own_names_for_its_champions(realm):
    realm.edit("characters", realm.mara, known_as="The Captain")
    sam = comrade(realm)
    done(realm.player.api.post(f"domains/{realm.fort}/missions/", name="Ford"))
    assert [each["name"] for each in known(sam)[0]["champions"]] == ["The Captain", "Ilse"]
    assert [each["name"] for each in known(realm.player)[0]["champions"]] == ["Mara", "Ilse"]
    assert known(sam, "feed")[0]["text"] == "Fort: The Captain assigned the mission “Ford”"
    assert known(sam, "missions")[0]["assigned_by"] == "The Captain"
    assert "Mara" not in sam.web.get(realm.url("own-domain", realm.fort)).text
    show(realm, realm.mara, realm.ilse, true_name=True)
    assert known(sam)[0]["champions"][0]["name"] == "Mara"


def test_the_commanders_of_a_side_are_in_each_others_wikis_while_they_share_it(realm):
    for domain in (realm.fort, realm.den):
        realm.edit("domains", domain, side="Union")
    realm.edit("characters", realm.dov, name="Dov Reed")
    assert known(realm.player)[0]["same_side"] == [{"name": "Den", "commander": "Dov"}]
    assert (names(realm, realm.mara), names(realm, realm.dov)) == (["Dov"], ["Mara"])
    realm.edit("domains", realm.den, side="")
    assert (names(realm, realm.mara), names(realm, realm.dov)) == ([], [])


def test_a_commander_who_corrects_a_mission_keeps_the_links_that_they_cannot_see(realm):
    missions = f"domains/{realm.fort}/missions/"
    path = f"{missions}{done(realm.player.api.post(missions, name='Ford'))['id']}/"
    briefing = "Find [[Prince Aldric|a hooded man]]."
    realm.gm.api.patch(path, briefing=briefing)
    assert realm.player.api.rows(missions)[0]["briefing"] == "Find a hooded man."
    realm.player.api.patch(path, name="The ford", briefing="Find a hooded man.")
    (mission,) = realm.gm.api.rows(missions)
    assert (mission["name"], mission["briefing"]) == ("The ford", briefing)
