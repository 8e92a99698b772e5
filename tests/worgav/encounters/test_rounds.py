from tests.table import refused
from tests.worgav.encounters.skirmish import Skirmish
from tests.worgav.lives import done
from tests.worgav.realm import hold
from worgav.domains.models import Holding


def order(fight):
    return [unit["name"] for unit in fight.state["units"]]


def test_the_outcome_of_initiative_gives_the_order_and_an_f_costs_a_bm(squad):
    fight = Skirmish(squad)
    fight.add("Raider", count=2)
    assert fight.state["rolls"][2] == "Raider 1: Initiative"
    fight.step("P4 2 8 4")
    assert order(fight) == ["Dov", "Raider 2", "Raider 1", "Mara"]
    assert (fight.state["next"], fight["Mara"]["hype"]) == ("Dov holds", -1)
    assert fight.attack("Mara", "Raider 1", tape="9").json()["bm"] == 20
    fight.step()
    assert fight.state["next"] == "Raider 2 and Raider 1 act"
    assert {fight[name]["target_name"] for name in ("Raider 1", "Raider 2")} == {"Mara", "Dov"}
    assert fight.step("9 9")["next"] == "End round 1"
    assert (fight.step()["next"], fight["Mara"]["hype"]) == ("Begin round 2", 0)


def test_by_recon_the_smallest_go_first_and_equal_players_together(squad):
    fight = Skirmish(squad, method="recon")
    fight.add("Raider", count=2)
    fight.add("Gnat", build="drone", mass=2)
    fight.step("3 3 7 N4 9")
    assert order(fight) == ["Gnat", "Raider 2", "Raider 1", "Mara", "Dov"]
    fight.step("9 9 9")
    assert fight.known()["up"] == ["Mara", "Dov"]


def test_the_wrong_number_of_tapes_is_refused_with_the_rolls_that_are_wanted(squad):
    fight = Skirmish(squad)
    for tapes in (["4"], ["4", "5", "6"]):
        response = fight.post("advance", tapes=tapes)
        assert refused(response) == "tapes"
        assert "2 rolls, in this order: Mara: Initiative and Dov" in response.json()["detail"]
    assert refused(fight.post("advance", tapes=["4", "NP4"])) == "tapes"
    assert fight.state["round"] == 0


def test_a_preview_gives_every_rolls_odds_and_changes_nothing(squad):
    fight = Skirmish(squad)
    told = [each["headline"] for each in fight.post("advance/preview").json()["outcomes"]]
    assert told[:2] == ["Mara: Initiative: BM 14, Faith 7", "Dov: Initiative: BM 9, Faith 4.5"]
    assert fight.state["round"] == 0


def test_a_stale_page_cannot_play_a_step_that_it_did_not_show(duel):
    seen = duel.state["version"]
    done(duel.does("Mara", "hold"))
    assert refused(duel.post("advance", version=seen), 409) == "version"


def test_what_is_out_of_range_is_refused_with_its_rule(duel):
    response = duel.post("units", name="Crate", build="structure", mass=-4)
    assert refused(response) == "mass"
    assert "A mass must be above 0" in response.json()["detail"]
    for field, body in {
        "mass": {"build": "machine"},
        "abilities": {"abilities": [13]},
        "fragility": {"fragility": 0},
        "count": {"count": 500},
        "tnt": {"tnt": 5},
        "grams": {"scale": 2, "grams": 9},
        "factor": {"factor": 0},
        "position": {"position": 10**12},
    }.items():
        assert refused(duel.post("units", name="Odd", **body)) == field
    assert refused(duel.post("units", champions=[duel.table.mara]), 409) == "champions"


def test_morale_heartens_for_one_round_or_empties_the_line(duel):
    duel.call("morale", "Mara", "N5")
    duel.call("morale", "Raider", "PP4")
    assert (duel["Mara"]["hype"], duel["Raider"]["stance"]) == (0, "fled")
    duel.until(0)
    assert (duel["Mara"]["hype"], duel.state["rolls"]) == (2, ["Mara: Initiative"])
    duel.call("shock", "Mara", "P9")
    assert duel["Mara"]["state"] == "down"


def test_momentum_helps_every_roll_and_tires_until_a_minutes_break(duel):
    table = duel.table
    duel.edit("Mara", momentum=3)
    duel.edit("Raider", stance="gone")
    sheet = table.player.api.post("rolls/preview/", character=table.mara, skill="Sniper", factor=3)
    assert sheet.json()["bm"] == 24
    duel.until(0)
    assert duel.harm_of("Mara") == {"fatigue": 3}
    duel.step("2")
    done(duel.does("Mara", "hold", table.player, break_away=True))
    assert duel.does("Mara", "rejoin", table.player).status_code == 409
    for _ in range(9):
        duel.step(), duel.step()
    assert (duel["Mara"]["momentum"], duel.harm_of("Mara")) == (3, {"fatigue": 3})
    duel.step()
    done(duel.does("Mara", "rejoin", table.player))
    assert (duel["Mara"]["momentum"], duel["Mara"]["stance"]) == (0, "fighting")


def test_past_half_its_mass_a_tiring_body_rolls_fatigue(duel):
    duel.edit("Mara", momentum=-2)
    done(duel.does("Mara", "harm", grams=38, kind="fatigue"))
    duel.until(0)
    assert duel.state["next"] == "Roll Fatigue for Mara"
    duel.step("6")
    assert duel["Mara"]["state"] == "down"


def test_the_fog_hides_a_unit_until_recon_spots_it_and_closes_with_the_round(squad):
    fight = Skirmish(squad, [squad.mara])
    (lurker,) = fight.add("Lurker", fog="concealed")
    fight.add("Reserve", fog="hidden")
    assert fight.known() is None

    def seen():
        return [unit["name"] for unit in fight.known()["units"]]

    fight.step("8 P2 2")
    assert (seen(), fight.known()["your_turn"]) == (["Mara"], True)
    unseen, absent = (
        fight.does("Mara", "attack", squad.player, target=key) for key in (lurker, "z" * 12)
    )
    assert (unseen.status_code, unseen.json()) == (400, absent.json())
    fight.step()
    fight.step("9")
    assert seen() == ["Lurker", "Mara"]
    fight.step()
    assert seen() == ["Mara"]
    fight.step("2 8 8")
    assert (seen(), fight.known()["told"][0]) == (["Lurker", "Mara"], "Recon spots Lurker")
    assert "Reserve" not in str(squad.player.knows())


def test_the_party_sees_an_ally_unless_the_gm_has_hidden_it(duel):
    duel.add("Scout", side="ally", fog="concealed")
    duel.add("Relief", side="ally", fog="hidden")
    assert {unit["name"] for unit in duel.known()["units"]} == {"Mara", "Raider", "Scout"}


def test_a_player_acts_only_for_their_own_unit_and_on_its_turn(duel):
    table = duel.table
    assert duel.does("Mara", "hold", table.other_player).status_code == 404
    assert duel.does("Raider", "hold", table.player).status_code == 404
    assert refused(duel.attack("Mara", "Raider", table.player, scale=9), 403) == "scale"
    assert refused(duel.does("Mara", "hold", table.player, move=61)) == "move"
    done(duel.does("Mara", "hold", table.player, move=-12))
    assert duel["Mara"]["position"] == -12
    assert duel.attack("Mara", "Raider", table.player).status_code == 409


def test_the_end_banks_xp_and_a_death_leads_to_a_new_host(duel):
    table = duel.table
    done(duel.attack("Mara", "Raider", tape="9"))
    done(duel.attack("Raider", "Mara", tape="N2"))
    assert duel.post("end").status_code == 409
    done(duel.does("Mara", "trial", table.player, tape="9"))
    assert (duel["Mara"]["looks"], duel.known("host")) == ("Dead", None)

    ended = done(duel.post("end"))
    assert (ended["banked"], ended["hostless"]) == ({table.mara: 9}, [table.mara])
    assert (duel.known(), duel.known("wounds")) == (None, None)
    assert duel.known("host")["in_mascot"]
    page = table.gm.web.get(table.url("encounter", duel.state["id"])).text
    assert table.url("host-take", table.mara) in page
    assert duel.post("advance").status_code == 409

    done(table.gm.api.post(f"journal/{ended['entry']}/undo/"))
    assert (duel.known("wounds")["looks"], duel.known("host")) == ("Dead", None)


def test_a_domain_counts_its_losses(realm):
    guards = hold(realm, realm.fort, "Guards", kind="person", count=3)
    fight = Skirmish(realm, [])
    done(fight.post("units", holding=guards, side="ally"))
    assert refused(fight.post("units", holding=guards), 409) == "holding"
    fight.step("5 5 5")
    for name, grams in {"Guards 1": 80, "Guards 2": 2, "Guards 3": 3}.items():
        done(fight.does(name, "harm", grams=grams))
    done(fight.post("end"))
    row = Holding.objects.get(name="Guards")
    assert (row.count, row.condition) == (2, "damaged")


def test_a_round_takes_as_many_queries_with_fifty_units_as_with_four(squad, count_queries):
    def a_round(foes):
        fight = Skirmish(squad, opposed=True)
        fight.add("Raider", count=foes)
        fight.hazard("Gas", grams=0.1)
        steps = ["9 9" + " 2" * foes, "", "9 2 " * foes, "", ""]
        counts = [count_queries(lambda tapes=tapes: fight.step(tapes)) for tapes in steps]
        assert fight.state["next"] == "Begin round 2"
        done(fight.post("end"))
        return counts

    # Their first fight also puts the party's names into each other's wikis.
    a_round(2)
    assert a_round(2) == a_round(48)


def test_a_host_that_dies_before_round_one_is_not_left_with_its_guardian(squad):
    fight = Skirmish(squad)
    fight.edit("Mara", state="dead")
    assert done(fight.post("end"))["hostless"] == [squad.mara]
    assert fight.known("host")["in_mascot"]


def test_a_roll_between_two_rounds_tells_on_the_very_next(duel):
    duel.until(0)
    duel.call("disorientation", "Mara", "P4")
    duel.step("2 8")
    assert duel["Mara"]["hype"] == -1
    duel.until(0)
    assert duel["Mara"]["hype"] == 0


def test_failing_morale_again_brings_nobody_back_from_flight(duel):
    for tape in ("PP4", "9"):
        duel.edit("Raider", momentum=-9)
        duel.call("morale", "Raider", tape)
    assert duel["Raider"]["stance"] == "fled"


def test_a_seen_unit_is_named_as_if_its_hidden_namesake_were_not_there(duel):
    duel.add("Sniper", fog="hidden")
    duel.add("Sniper")
    duel.add("Sniper")
    seen = {unit["name"] for unit in duel.known()["units"]}
    assert seen == {"Mara", "Raider", "Sniper", "Sniper 1"}


def test_the_table_leads_back_to_a_fight_only_while_it_runs(squad):
    def offered():
        return "Back to the fight" in squad.gm.web.get(squad.url("table")).text

    fight = Skirmish(squad, [squad.mara])
    fight.add("Raider", position=20)
    assert not offered()
    fight.step("2 8")
    assert offered()
    done(fight.post("end"))
    assert not offered()


def test_the_tracker_does_not_repeat_its_name_or_a_narrated_line(duel):
    table = duel.table
    done(duel.post("narration", text="A crow calls."))
    page = table.gm.web.get(table.url("encounter", duel.state["id"])).text
    assert "<small>Narration</small>" in page
    assert "<small>Begin round 1</small>" in page
    assert '<p class="dotted fold" role="status"><span>A crow calls.</span>' in page


def test_an_empty_factor_shows_what_it_comes_to(duel):
    table = duel.table

    def hint():
        page = table.player.web.get(table.url("own-unit-attack", duel["Mara"]["id"]))
        return page.context["form"].fields["factor"].widget.attrs["placeholder"]

    assert hint() == "3"
    duel.edit("Mara", factor=1.5)
    assert hint() == "3"
