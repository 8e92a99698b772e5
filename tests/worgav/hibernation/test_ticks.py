from random import Random

import pytest

from campaign.core.jobs.services import record_heartbeat
from campaign.core.journal.models import Entry
from campaign.core.journal.services import undo
from rules.worgav.hosts import Body, Parting
from tests.table import refused
from tests.worgav.hibernation.outpost import ROUT, journalled_ticks, pass_time, raid, status, tick
from worgav.domains.models import Domain, Holding
from worgav.hibernation import ticking
from worgav.hibernation.models import Account, Vigil
from worgav.hibernation.ticking import sweep
from worgav.life.hosts.services import leave_host, take_host


def holdings(table):
    return table.gm.api.rows("holdings/")


def base(table):
    return Domain.objects.get(id=table.campaign.id_of(table.kestrel)).base.name


def the_table(table):
    return table.gm.web.get(table.url("table")).text


def test_a_domain_ticks_once_an_hour_and_quiet_ticks_stay_out_of_the_journal(outpost):
    entries = Entry.objects.count()
    for minutes, ticks in ((59, 0), (2, 1), (0, 1), (58, 1), (1, 2)):
        pass_time(minutes=minutes)
        sweep()
        assert status(outpost) == (True, ticks)
    assert Entry.objects.count() == entries
    assert outpost.gm.api.rows(f"domains/{outpost.kestrel}/ticks/") == [
        {"first": 1, "last": 2, "event": None, "entry": None}
    ]


def test_ticks_do_not_wait_out_a_clock_that_was_set_back(outpost):
    pass_time(hours=-5)
    sweep()
    pass_time(hours=1)  # whoever was last seen in the future has now been idle this long
    sweep()
    pass_time(hours=1)
    sweep()
    hibernating, ticks = status(outpost)
    assert hibernating
    assert ticks


def test_a_new_domain_begins_its_first_interval_at_the_next_sweep(outpost):
    new = outpost.add("domains", "Nobody's")
    assert status(outpost, new) == (True, 0)
    sweep()
    pass_time(hours=1)
    sweep()
    assert status(outpost, new) == (True, 1)


def test_an_archived_domain_does_not_tick(outpost):
    outpost.edit("domains", outpost.kestrel, archived=True)
    pass_time(hours=1)
    sweep()
    assert status(outpost) == (False, 0)


def test_a_pause_holds_ticks_and_raids_and_leaves_no_backlog(outpost):
    outpost.gm.api.post("hibernation/", paused=True)
    raid(outpost)
    pass_time(days=3)
    sweep()
    assert status(outpost) == (True, 0)
    assert "A raid on Kestrel is due" in the_table(outpost)
    outpost.gm.api.post("hibernation/", paused=False)
    sweep()
    sweep()
    assert (status(outpost), journalled_ticks()) == ((True, 1), 1)


def test_a_new_interval_counts_at_once(outpost):
    pass_time(minutes=5)
    assert outpost.gm.api.post("hibernation/", minutes=5).json()["minutes"] == 5
    sweep()
    assert status(outpost) == (True, 1)
    assert refused(outpost.gm.api.post("hibernation/", minutes=0)) == "minutes"


def test_a_raid_comes_at_its_own_time_and_once(outpost):
    raid(outpost, in_minutes=10)
    for minutes, met in ((9, 0), (1, 1), (60, 1)):
        pass_time(minutes=minutes)
        sweep()
        assert Account.objects.filter(attacked=True).count() == met
    assert outpost.gm.api.rows("raids/") == []


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("domain", "z" * 12),
        ("enemy", " "),
        ("strength", 0),
        ("in_minutes", -1),
        ("in_minutes", 10**9),
    ],
)
def test_a_bad_raid_is_refused_by_name(outpost, field, value):
    body = {"domain": outpost.kestrel, "enemy": "Wolves", field: value}
    assert refused(outpost.gm.api.post("raids/", **body)) == field


def test_a_raid_that_is_called_off_never_comes(outpost):
    key = raid(outpost).result["id"]
    assert outpost.gm.api.post(f"raids/{key}/call-off/").status_code == 201
    sweep()
    assert status(outpost) == (True, 0)


def test_the_log_names_a_ticks_journal_entry_to_the_gm_alone(outpost):
    raid(outpost)
    entry, path = tick(outpost, *ROUT), f"domains/{outpost.kestrel}/ticks/"
    named = [person.api.rows(path)[0]["entry"] for person in (outpost.gm, outpost.player)]
    assert named == [entry.key, None]


def test_a_rout_moves_the_flag_and_leaves_the_loss_to_the_gm(outpost):
    raid(outpost)
    entry = tick(outpost, *ROUT)
    assert [face["face"] for face in entry.faces] == list(ROUT)
    assert [outcome["headline"] for outcome in entry.outcomes] == [
        "Identifying the Wolves: Heavy",
        "Defending against the Wolves: Miss",
        "Retreating to The cave: Heavy",
    ]
    assert base(outpost) == "The cave"
    assert [row["place"] for row in holdings(outpost)] == [None, None, outpost.cave]
    assert "Kestrel lost a fight: decide what was lost" in the_table(outpost)

    (loss,) = outpost.gm.api.rows("losses/")
    ruling = outpost.gm.api.post(f"losses/{loss['id']}/", lost=True).json()
    assert [row["name"] for row in holdings(outpost)] == ["The cave", "The rover"]
    assert (
        outpost.player.knows()["characters"][0]["feed"][0]["text"] == "Kestrel has lost The fort."
    )
    undo(outpost.gm.actor, entry=ruling["entry"])
    outpost.gm.api.post(f"losses/{loss['id']}/", lost=False)
    assert (len(holdings(outpost)), outpost.gm.api.rows("losses/")) == (3, [])


def test_an_undone_tick_never_runs_again_by_itself(outpost):
    before = [row | {"version": 0} for row in holdings(outpost)]
    raid(outpost)
    entry = tick(outpost, *ROUT)
    undo(outpost.gm.actor, entry=entry.key)
    sweep()
    assert status(outpost) == (True, 1)
    pass_time(hours=1)
    sweep()
    assert (status(outpost), journalled_ticks(), base(outpost)) == ((True, 2), 1, "The fort")
    assert [row | {"version": 0} for row in holdings(outpost)] == before


def test_quiet_ticks_never_block_an_undo(outpost):
    first = Entry.objects.get(summary="Added the domain Heron")
    pass_time(hours=1)
    sweep()
    assert outpost.gm.api.post(f"journal/{first.key}/undo/").status_code == 201
    assert Vigil.objects.count() == 1


def test_tick_now_counts_a_double_tap_once_and_refuses_a_waking_domain(outpost):
    path, key = f"domains/{outpost.kestrel}/tick/", {"Idempotency-Key": "a"}
    raid(outpost)
    first, second = (outpost.gm.api.post(path, key).json() for _ in range(2))
    assert first == second
    assert (first["ticks"], journalled_ticks()) == (1, 1)
    outpost.player.web.get(outpost.url("play"))
    assert outpost.gm.api.post(path).status_code == 409


def test_the_log_pages_through_events_and_quiet_stretches(outpost):
    for attacked in (0, 0, 1, 1, 0, 1, 0, 0):
        if attacked:
            raid(outpost, strength=1)
        tick(outpost, 2, 2)
    for limit in (1, 2, 9):
        url, spans = outpost.gm.api.url(f"domains/{outpost.kestrel}/ticks/?limit={limit}"), []
        while url:
            page = outpost.gm.api.client.get(url).json()
            spans += [(row["first"], row["last"]) for row in page["results"]]
            url = page["next"]
        assert spans == [(7, 8), (6, 6), (5, 5), (4, 4), (3, 3), (1, 2)]


def test_the_house_rules_choose_the_skill_and_the_factor(outpost):
    rules = "house-rules/hibernation/"
    assert refused(outpost.gm.api.patch(rules, watch_skill="XY")) == "watch_skill"
    assert outpost.gm.api.patch(rules, watch_skill="CI", watch_factor=8).status_code == 200
    raid(outpost)
    steps = [step["text"] for step in tick(outpost, *ROUT).outcomes[0]["steps"]]
    assert {"Abilities: Charisma 4 + Intelligence 8 = 12.", "The difficulty is factor 8."} <= set(
        steps
    )


def test_a_broken_domain_holds_up_no_other_and_the_gm_is_told(outpost):
    kestrel = Domain.objects.filter(id=outpost.campaign.id_of(outpost.kestrel))
    kestrel.update(general_orders=["nonsense"])
    pass_time(hours=1)
    sweep()
    assert (status(outpost), status(outpost, outpost.heron)) == ((True, 0), (True, 1))
    assert "The tick of Kestrel failed" in the_table(outpost)
    assert outpost.gm.api.post(f"domains/{outpost.kestrel}/tick/").status_code == 409
    kestrel.update(general_orders=[])
    sweep()
    assert status(outpost) == (True, 0)
    pass_time(minutes=1)
    sweep()
    assert status(outpost) == (True, 1)
    assert "failed" not in the_table(outpost)


def test_the_table_says_when_the_workers_have_stopped(outpost):
    assert "The workers have stopped" in the_table(outpost)
    record_heartbeat()
    assert "The workers have stopped" not in the_table(outpost)


def test_a_quiet_sweep_costs_the_same_queries_however_many_domains(outpost, count_queries):
    def cost():
        sweep()
        pass_time(hours=1)
        return count_queries(sweep)

    few = cost()
    for number in range(10):
        outpost.add("domains", f"Camp {number}")
    assert cost() == few


def test_through_a_long_siege_the_stored_holdings_never_grow_or_vanish(outpost, monkeypatch):
    def held():
        return set(Holding.objects.values_list("id", "domain", "name", "count", "archived"))

    random, before = Random(0), held()
    monkeypatch.setattr(ticking.FairDice, "roll", lambda _, sides: random.randint(1, sides))
    orders = ["make_repairs", "recruit", "claim_ground", "raid"]
    outpost.gm.api.post(f"domains/{outpost.kestrel}/general-orders/", orders=orders)
    outpost.add("threats", domain=outpost.kestrel, enemy="Wolves", chance=60, strength=4)
    for _ in range(30):
        pass_time(hours=1)
        sweep()
    assert (status(outpost), held(), base(outpost)) == ((True, 30), before, "The cave")


def test_a_mascot_leads_no_defence_and_a_new_host_has_only_the_skill_that_is_back(outpost):
    gm, mara = outpost.gm.actor, outpost.mara
    leave_host(gm, character=mara, way=Parting.DEATH)
    raid(outpost)
    assert "Nobody was able to defend it." in tick(outpost).summary
    take_host(gm, character=mara, body=Body.SCAB, tape="4")
    raid(outpost)
    assert "This host has 0% of its skill" in str(tick(outpost, 9, 9).outcomes)
