import pytest

from tests.prebuilt import built_once
from tests.table import refused
from tests.worgav.realm import comrade, known
from worgav.life.credits.models import Purse


def assign(realm, person=None, **body):
    return (person or realm.player).api.post(f"domains/{realm.fort}/missions/", name="Far", **body)


def step(realm, mission, which, person=None):
    path = f"domains/{realm.fort}/missions/{mission}/steps/"
    return (person or realm.player).api.post(path, step=which)


def draw(realm, hub, person=None, **amounts):
    return (person or realm.player).api.post(f"domains/{realm.fort}/hubs/{hub}/draws/", **amounts)


@pytest.fixture
@built_once
def ready(realm, hub):
    mission = assign(realm, realm.gm, hub=hub, sealed_orders="Turn back.").json()["id"]
    draw(realm, hub, life_support=1, combat_gear=1, mission_supplies=1)
    step(realm, mission, "confirm_life_support")
    return mission


def test_the_commander_assigns_and_ends_a_mission_and_a_mere_champion_does_neither(realm):
    sam = comrade(realm)
    assert assign(realm, sam).status_code == 403
    mission = assign(realm).json()["id"]
    assert known(sam, "feed")[0]["text"] == "Fort: Mara assigned the mission “Far”"
    assert step(realm, mission, "set_out", sam).status_code == 201
    assert step(realm, mission, "accomplished", sam).status_code == 403
    assert step(realm, mission, "accomplished").status_code == 201
    assert step(realm, mission, "failed").status_code == 409
    assert known(realm.other_player, "missions") == []


def test_a_commander_cannot_accomplish_a_mission_without_setting_out(realm, hub):
    mission = assign(realm, hub=hub).json()["id"]
    assert step(realm, mission, "accomplished").status_code == 409
    assert step(realm, mission, "accomplished", realm.gm).status_code == 201


def test_deep_space_is_reached_only_from_a_hub_that_has_authorized_the_domain(realm):
    assert refused(assign(realm, kind="Deep Space")) == "hub"
    assert refused(assign(realm, hub=realm.add("hubs", "Theirs"))) == "hub"


def test_a_deep_space_mission_is_told_what_it_lacks_until_it_lacks_nothing(realm, hub):
    draw(realm, hub, combat_gear=1)
    mission = assign(realm, hub=hub).json()["id"]
    draw(realm, hub, life_support=1, mission_supplies=1)
    assert (
        step(realm, mission, "set_out")
        .json()["detail"]
        .endswith(
            "must draw combat gear, confirm the life support ratings and receive sealed orders."
        )
    )
    draw(realm, hub, combat_gear=1)
    step(realm, mission, "confirm_life_support")
    realm.player.api.post(f"domains/{realm.fort}/missions/{mission}/seal/", sealed_orders="Go.")
    assert step(realm, mission, "set_out").status_code == 201


def test_orders_stay_sealed_until_they_are_opened_on_the_way(realm, ready):
    assert step(realm, ready, "open_orders").status_code == 409
    seal = f"domains/{realm.fort}/missions/{ready}/seal/"
    assert realm.player.api.post(seal, sealed_orders="Mine.").status_code == 409
    assert (
        "Turn back"
        not in realm.player.web.get(realm.url("own-mission-seal", realm.fort, ready)).text
    )
    step(realm, ready, "set_out")
    assert "Turn back" not in realm.player.api.get("me/").text
    step(realm, ready, "open_orders")
    (mission,) = known(realm.player, "missions")
    assert (mission["sealed"], mission["orders"]) == (False, "Turn back.")


def test_in_deep_space_only_the_gm_can_resupply(realm, hub, ready):
    step(realm, ready, "set_out")
    assert draw(realm, hub, life_support=1).status_code == 403
    assert draw(realm, hub, realm.gm, life_support=1).status_code == 201
    step(realm, ready, "failed")
    assert draw(realm, hub, life_support=1).status_code == 201


def test_players_see_every_open_mission_and_the_last_five_that_ended(realm):
    for _ in range(6):
        assign(realm)
    for _ in range(6):
        step(realm, assign(realm).json()["id"], "abandoned")
    assert [each["open"] for each in known(realm.player, "missions")] == [True] * 6 + [False] * 5
    assert len(realm.gm.api.rows("missions/", domain=realm.fort)) == 12


def test_a_rivals_mission_is_out_of_reach_through_ones_own_domain(realm, ready):
    path, rival = f"domains/{realm.den}/missions/{ready}", realm.other_player.api
    assert rival.post(f"{path}/steps/", step="abandoned").status_code == 404
    assert rival.post(f"{path}/seal/", sealed_orders="Mine.").status_code == 404


def path_of(realm, mission):
    return f"domains/{realm.fort}/missions/{mission}/"


def test_every_ended_mission_can_be_read_but_only_the_gm_reads_unopened_orders(realm):
    first = assign(realm, briefing="Find the well.", sealed_orders="Poison it.").json()["id"]
    for which in ("set_out", "open_orders", "failed"):
        step(realm, first, which)
    assert "Poison it." in realm.player.web.get(realm.url("own-domain", realm.fort)).text
    for _ in range(6):
        step(realm, assign(realm, sealed_orders="Never read.").json()["id"], "abandoned")

    page = realm.player.web.get(realm.url("own-missions-ended", realm.fort)).text
    listed = realm.player.api.get(f"domains/{realm.fort}/missions/").text
    for text in (page, listed):
        assert "Find the well." in text
        assert "Poison it." in text
        assert "Never read." not in text
    assert "Never read." in realm.gm.web.get(realm.url("missions-ended", realm.fort)).text
    assert realm.other_player.api.get(f"domains/{realm.fort}/missions/").status_code == 404


def test_a_mission_is_corrected_by_the_gm_or_by_the_command_that_assigned_it(realm):
    hers, theirs = (assign(realm, by).json()["id"] for by in (realm.player, realm.gm))
    patch = realm.player.api.patch
    assert patch(path_of(realm, hers), name="Near", briefing="Walk.").status_code == 200
    assert patch(path_of(realm, theirs), name="Mine").status_code == 403
    assert comrade(realm).api.patch(path_of(realm, hers), name="Mine").status_code == 403
    step(realm, theirs, "failed")
    assert realm.gm.api.patch(path_of(realm, theirs), name="Lost").status_code == 200
    shown = [(each["name"], each["briefing"]) for each in known(realm.player, "missions")]
    assert shown == [("Near", "Walk."), ("Lost", "")]
    assert refused(patch(path_of(realm, hers), kind="Deep Space")) == "kind"


def test_a_player_cannot_ask_for_a_version_which_would_show_a_rewrite_of_the_orders(realm):
    path = path_of(realm, assign(realm).json()["id"])
    assert {realm.player.api.patch(path, version=n).status_code for n in (1, 2)} == {403}


def test_only_the_gm_takes_sealed_orders_back(realm, ready):
    seal = f"{path_of(realm, ready)}seal/"
    assert realm.player.api.post(seal, sealed_orders="").status_code == 409
    assert realm.gm.api.post(seal, sealed_orders="").status_code == 201
    assert not known(realm.player, "missions")[0]["sealed"]
    assert refused(realm.gm.api.post(seal, sealed_orders="")) == "sealed_orders"


def wealth(realm, character):
    row = realm.gm.api.get(f"champions/{character}/").json()
    purse = Purse.objects.filter(character=realm.campaign.id_of(character)).first()
    return purse.credits if purse else 0, row["xp"]


def test_a_reward_waits_for_the_gm_and_is_paid_once_as_previewed(realm):
    comrade(realm)
    mission = assign(realm, realm.gm, reward_credits=500, reward_xp=20).json()["id"]
    pay, post = f"{path_of(realm, mission)}reward/", realm.gm.api.post
    assert known(realm.player, "missions")[0]["reward_credits"] == 500
    assert post(pay).status_code == 409
    for which in ("set_out", "accomplished"):
        step(realm, mission, which)
    assert "its reward is not paid yet" in realm.gm.web.get(realm.url("table")).text
    assert realm.player.api.post(pay).status_code == 404

    preview = post(f"{pay}preview/").json()
    assert wealth(realm, realm.mara) == (0, 0)
    paid = post(pay).json()
    assert paid["outcomes"] == preview["outcomes"]
    everybody = realm.mara, realm.ilse, realm.dov
    assert [wealth(realm, each) for each in everybody] == [(500, 20), (500, 20), (0, 0)]
    assert known(realm.player, "feed")[0]["text"] == "The reward for “Far”: 500 Cr and 20 XP"
    assert known(realm.player, "missions")[0]["paid"]
    assert post(pay).status_code == 409
    assert realm.gm.api.patch(path_of(realm, mission), reward_xp=1).status_code == 409
    assert "its reward is not paid yet" not in realm.gm.web.get(realm.url("table")).text

    post(f"journal/{paid['entry']}/undo/")
    post(pay, champions=[realm.ilse], reward_credits=70, reward_xp=0)
    assert [wealth(realm, each) for each in everybody] == [(0, 0), (70, 0), (0, 0)]


def test_a_commander_cannot_promise_a_reward(realm):
    assert refused(assign(realm, reward_credits=9), 403) == "reward_credits"
    path = path_of(realm, assign(realm).json()["id"])
    assert refused(realm.player.api.patch(path, reward_xp=9), 403) == "reward_xp"
    assert refused(realm.gm.api.patch(path, reward_xp=-1)) == "reward_xp"
