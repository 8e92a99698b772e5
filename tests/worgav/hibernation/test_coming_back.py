import pytest

from campaign.core.journal.models import Entry
from campaign.core.journal.services import undo
from tests.promises.watch import OpenPage, as_received
from tests.table import refused
from tests.worgav.hibernation.outpost import ROUT, UNSEEN_ROUT, pass_time, raid, status, tick
from worgav.domains.services import record_finding, set_allies
from worgav.hibernation.presence.services import arrive
from worgav.hibernation.ticking import sweep


def visit(table, person=None, **headers):
    return (person or table.player).web.get(table.url("play"), headers=headers)


def asleep(table):
    return status(table)[0]


def while_away(table):
    return table.player.api.get("me/").json()["characters"][0]["hibernation"][0]["while_away"]


def step_away(table):
    table.player.web.post(table.url("step-away"), {"away": "on"})


def sign_out(table):
    table.player.web.post("/sign-out/")
    del table.player.web


def be_marked_away(table):
    table.gm.api.post("presence/away/", away=True, member=table.player.seat.key)


def idle(table):
    pass_time(minutes=30)


@pytest.mark.parametrize("leave", [step_away, sign_out, be_marked_away, idle])
def test_each_way_of_leaving_starts_it_and_a_visit_ends_it_with_no_journal_entry(outpost, leave):
    entries = Entry.objects.count()
    visit(outpost)
    pass_time(minutes=29)
    assert not asleep(outpost)
    leave(outpost)
    assert asleep(outpost)
    visit(outpost)
    assert not asleep(outpost)
    assert Entry.objects.count() == entries


def test_activity_puts_off_idleness_and_polling_does_not(outpost):
    for _ in range(2):
        visit(outpost)
        pass_time(minutes=20)
    assert not asleep(outpost)
    assert visit(outpost, **{"X-Seen": "old"}).status_code == 200
    outpost.player.api.get("me/")
    pass_time(minutes=10)
    assert asleep(outpost)
    outpost.player.api.post(f"domains/{outpost.kestrel}/recruits/", name="Bo")
    assert not asleep(outpost)


def test_a_campaign_chooses_how_long_is_idle(outpost):
    outpost.gm.api.patch("house-rules/worgav-presence/", idle_minutes=90)
    visit(outpost)
    pass_time(minutes=89)
    assert not asleep(outpost)
    pass_time(minutes=1)
    assert asleep(outpost)


def test_nobody_is_idle_in_an_open_game_session_but_they_can_still_leave(outpost):
    visit(outpost)
    assert outpost.gm.api.post("game-sessions/").status_code == 201
    pass_time(hours=5)
    assert not asleep(outpost)
    step_away(outpost)
    assert asleep(outpost)


def test_being_here_costs_a_request_one_query(outpost, count_queries):
    arrive(outpost.player.seat)
    assert count_queries(lambda: arrive(outpost.player.seat)) == 1


def test_only_a_gm_marks_another_away(outpost):
    other = {"away": True, "member": outpost.other_player.seat.key}
    assert refused(outpost.player.api.post("presence/away/", **other), 403) == "member"
    outpost.gm.api.post("presence/away/", **other)
    statuses = [row["status"] for row in outpost.gm.api.rows("presence/")]
    assert statuses == ["here", "here", "marked"]


def test_one_champion_who_is_here_keeps_the_domain_awake(outpost):
    outpost.edit("domains", outpost.heron, champions=[])
    outpost.edit("domains", outpost.kestrel, champions=[outpost.mara, outpost.dov])
    visit(outpost, outpost.other_player)
    step_away(outpost)
    assert not asleep(outpost)


def test_an_ally_stops_the_ai_only_while_managing(outpost):
    ally, path = outpost.other_player, f"domains/{outpost.kestrel}/"
    assert ally.api.post(f"{path}command/", managing=True).status_code == 404
    set_allies(outpost.gm.actor, domain=outpost.kestrel, members=[ally.seat.key])
    assert asleep(outpost)
    for managing in (True, False):
        assert ally.api.post(f"{path}command/", managing=managing).status_code == 204
        assert asleep(outpost) is not managing
    ally.api.post(f"{path}recruits/", name="Bo")
    assert not asleep(outpost)
    ally.api.post("presence/away/", away=True)
    visit(outpost, ally)
    assert asleep(outpost)


def test_coming_back_opens_a_short_account_until_it_is_read(outpost):
    tick(outpost)
    raid(outpost)
    tick(outpost, *ROUT)
    tick(outpost)
    assert "While you were away" in visit(outpost).text
    told = while_away(outpost)
    assert [event["story"] for event in told["events"]] == [
        "The fort was attacked by the Wolves. Mara led the defence, which broke. That left "
        "The fort damaged. The domain fell back in good order to The cave. Left behind: The fort."
    ]
    assert (told["quiet_ticks"], told["through"]) == (2, 3)
    outpost.player.api.post(f"domains/{outpost.kestrel}/read/", through=99)
    assert while_away(outpost) is None
    step_away(outpost)
    tick(outpost)
    visit(outpost)
    assert while_away(outpost) == {"events": [], "more_events": 0, "quiet_ticks": 1, "through": 4}


def test_a_long_account_keeps_the_attack(outpost):
    raid(outpost, strength=1)
    tick(outpost, 2, 2)
    outpost.add("threats", domain=outpost.kestrel, enemy="Drones", chance=100)
    for _ in range(8):
        tick(outpost, 1, 2, 2)
    told = while_away(outpost)
    assert ([event["tick"] for event in told["events"]], told["more_events"]) == (
        [1, *range(5, 10)],
        3,
    )


def all_that_is_seen(table, person):
    paths = [f"domains/{table.kestrel}/{page}/" for page in ("ticks", "forecast", "overview")]
    pages = [table.url(f"own-domain{page}", table.kestrel) for page in ("", "-ticks", "-forecast")]
    polling = {"X-Seen": "old"}
    answers = [person.api.get(path) for path in ("me/", *paths)]
    answers += [person.web.get(page, headers=polling) for page in (*table.tabs, *pages)]
    return [as_received(answer) for answer in answers]


def test_an_enemy_who_was_not_identified_is_never_named(outpost):
    raid(outpost)
    tick(outpost, *UNSEEN_ROUT)
    seen = repr(all_that_is_seen(outpost, outpost.player))
    assert "an unknown enemy" in seen
    assert "Wolves" not in seen


def test_a_search_that_goes_unnoticed_changes_no_byte_for_the_player(outpost):
    before = all_that_is_seen(outpost, outpost.player)
    outpost.add("threats", domain=outpost.kestrel, enemy="Drones", chance=100)
    raid(outpost, in_minutes=60)
    assert tick(outpost, 1, 2, 9) is None
    assert all_that_is_seen(outpost, outpost.player) == before


def test_an_undone_tick_reads_as_a_quiet_one(outpost):
    raid(outpost)
    undo(outpost.gm.actor, entry=tick(outpost, *ROUT).key)
    visit(outpost)
    assert while_away(outpost) == {"events": [], "more_events": 0, "quiet_ticks": 1, "through": 1}


def test_a_rival_who_has_found_the_base_cannot_tell_that_it_hibernates(outpost):
    rival = outpost.other_player
    record_finding(
        outpost.gm.actor, domain=outpost.heron, rival=outpost.kestrel, holding=outpost.fort
    )
    visit(outpost)
    page, before = OpenPage(outpost, rival), all_that_is_seen(outpost, rival)
    step_away(outpost)
    raid(outpost)
    tick(outpost, *ROUT)
    sweep()
    assert [poll.status_code for poll in page.polls().values()] == [204] * 4 + [304]
    assert all_that_is_seen(outpost, rival) == before


def test_a_forecast_compares_orders_and_only_the_gms_knows_of_secrets(outpost):
    path = f"domains/{outpost.kestrel}/forecast/"
    week = outpost.player.api.get(path, orders="lie_low").json()
    assert (week["ticks"], week["enemies"], week["supposed"]) == (168, [], True)
    # Mara hides seven times in ten, and nine when lying low, from two searches a week.
    for odds, found in ((week["present"], 0.3), (week["tried"], 0.1)):
        assert odds["hidden"] == pytest.approx(100 * (1 - found / 84) ** 168, abs=odds["margin"])
    raid(outpost, in_minutes=600)
    assert outpost.player.api.get(path, orders="lie_low").json() == week
    known = outpost.gm.api.get(path).json()
    assert (known["enemies"], known["present"]["hidden"]) == (["the Wolves"], 0)
    for field, value in (("orders", "panic"), ("searches", 101), ("strength", 0)):
        assert refused(outpost.player.api.get(path, **{field: value})) == field
