"""A move that the state of play does not allow, as a stale page would send, says why not."""

from rules.worgav.actions import Outcome
from tests.worgav.encounters.skirmish import Skirmish
from tests.worgav.hibernation.outpost import ROUT, garrisoned, raid, tick
from tests.worgav.life.creation.test_walk import Newcomer
from tests.worgav.lives import Life, done
from tests.worgav.realm import hold
from worgav.domains.services import set_allies
from worgav.hibernation.models import Bookmark, Command


def why_not(response, status=409):
    assert response.status_code == status, response.json()
    return response.json()["detail"]


def test_nobody_acts_before_an_encounter_begins_or_after_it_ends(squad):
    assert "Add somebody" in why_not(Skirmish(squad, []).post("advance"))
    fight = Skirmish(squad, [squad.mara])
    fight.add("Raider")
    assert "has not begun" in why_not(fight.attack("Mara", "Raider"))
    fight.step("2 8")
    done(fight.post("end"))
    assert "has ended" in why_not(fight.attack("Mara", "Raider"))
    assert "has ended" in why_not(fight.post("advance"))


def test_a_unit_rolls_what_it_owes_and_nothing_else_before_it_acts(squad):
    fight, pia = Skirmish(squad, [squad.mara], own_dice=True), squad.player
    fight.add("Raider", position=20)
    fight.step("2 8")
    assert "nothing to roll" in why_not(fight.does("Mara", "trial", pia))
    done(fight.post("trials", trial="morale", units=[fight["Mara"]["id"]]))
    assert "must first roll Morale" in why_not(fight.attack("Mara", "Raider", pia))
    for other in ("shock", "overcome"):
        assert "does not have to roll" in why_not(fight.does("Mara", "trial", pia, trial=other))
    assert fight.known()["owes"] == ["morale"]


def test_the_dead_neither_act_nor_suffer_and_only_a_catastrophe_is_ruled_on(squad):
    fight = Skirmish(squad, [squad.mara])
    fight.add("Raider", count=2)
    fight.step("2 8 8")
    assert "no catastrophe" in why_not(fight.does("Mara", "catastrophe", choice="death"))
    fight.edit("Raider 1", state="dead")
    assert "in no state to act" in why_not(fight.attack("Raider 1", "Mara"))
    assert "cannot be harmed" in why_not(fight.does("Raider 1", "harm", grams=5))


def test_a_hazard_that_is_over_is_not_brought_back_by_revealing_it(squad):
    fight = Skirmish(squad, [squad.mara])
    end = f"hazards/{fight.hazard('Gas', layer='lethal', hidden=True)}/end/"
    done(squad.gm.api.post(end))
    assert "already over" in why_not(squad.gm.api.post(end, reveal=True))


def test_a_plain_roll_that_was_made_cannot_be_withdrawn_ruled_on_or_revealed(squad):
    terms = {"character": squad.mara, "skill": "Sniper Shot", "factor": 2, "tape": "5"}
    roll = done(squad.player.api.post("rolls/", **terms))
    assert roll["outcome"] != Outcome.FUMBLE
    post, path = squad.gm.api.post, f"rolls/{roll['id']}"
    assert "already been made" in why_not(post(f"{path}/withdraw/"))
    assert "no fumble" in why_not(post(f"{path}/ruling/", effect="Jammed"))
    assert "nothing here to reveal" in why_not(post(f"{path}/reveal/"))


def test_each_step_of_a_mission_is_taken_once(realm):
    missions, post = f"domains/{realm.fort}/missions/", realm.player.api.post
    mission = missions + done(post(missions, name="Far", sealed_orders="Turn back."))["id"]
    steps = f"{mission}/steps/"
    assert "no life support" in why_not(post(steps, step="confirm_life_support"))
    done(post(steps, step="set_out"))
    assert "already underway" in why_not(post(steps, step="set_out"))
    done(post(steps, step="open_orders"))
    assert "no sealed orders" in why_not(post(steps, step="open_orders"))
    assert "been opened" in why_not(realm.gm.api.post(f"{mission}/seal/", sealed_orders="Go."))


def test_a_lost_holding_cannot_be_moved(realm):
    rover = hold(realm, realm.fort, "Rover", "thing")
    realm.gm.api.patch(f"holdings/{rover}/", archived=True)
    why_not(realm.player.api.post(f"domains/{realm.fort}/holdings/{rover}/move/", name="X"), 404)


def test_a_raid_that_has_come_is_not_called_off(squad):
    outpost = garrisoned(squad)
    key = raid(outpost).result["id"]
    tick(outpost, *ROUT)
    assert "has happened" in why_not(outpost.gm.api.post(f"raids/{key}/call-off/"))


def test_only_an_ally_takes_command_and_only_a_champion_puts_the_account_away(squad):
    outpost = garrisoned(squad)
    pia, raf, domain = outpost.player, outpost.other_player, f"domains/{outpost.kestrel}"
    assert "Only an ally" in why_not(pia.api.post(f"{domain}/command/", managing=True), 403)
    why_not(raf.api.post(f"{domain}/command/", managing=True), 404)
    set_allies(outpost.gm.actor, domain=outpost.kestrel, members=[raf.seat.key])
    why_not(raf.api.post(f"{domain}/read/", through=0), 404)
    assert (Command.objects.count(), Bookmark.objects.count()) == (0, 0)


def test_a_champion_is_not_created_twice(squad):
    again = squad.player.api.post("creation/", character=squad.mara)
    assert "already has a sheet" in why_not(again)
    step = squad.player.api.post(f"creation/{squad.mara}/", stage="guardian", alias="Hush")
    assert "already has a sheet" in why_not(step)
    nia = Newcomer(squad).walk()
    assert "is finished" in why_not(nia.step("guardian", alias="Hush"))


def test_a_clone_is_needed_to_wake_in_one_and_is_shipped_once(table):
    mara = Life(table, money=3_500)
    assert "finished recovering" in why_not(mara.gm_does("host/rest"))
    done(mara.gm_does("host/leave", way="death"))
    assert "has no clone" in why_not(mara.does("host/take", body="clone", tape="2"))
    (clone,) = done(mara.gm_does("clones", city="Lima"))["ids"]
    done(mara.does("clones/ship", clone=clone))
    assert "on its way" in why_not(mara.does("clones/ship", clone=clone, city="Oslo"))
