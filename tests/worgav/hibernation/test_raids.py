"""When a raid is the AI's to answer, and whom it can cost."""

from campaign.transfer.exports.exporting import export
from tests.exports import restored
from tests.worgav.hibernation.outpost import journalled_ticks, pass_time, raid, tick
from tests.worgav.realm import hold
from worgav.domains.models import Holding
from worgav.hibernation.models import Account
from worgav.hibernation.ticking import sweep


def waits(table):
    return "is due, and waits for you" in table.gm.web.get(table.url("table")).text


def test_a_raid_that_waits_for_the_gm_still_waits_when_the_last_player_leaves(outpost):
    outpost.player.web.get(outpost.url("play"))
    key = raid(outpost).result["id"]
    release = f"raids/{key}/release/"
    assert waits(outpost)
    assert outpost.gm.api.post(release).status_code == 409
    outpost.player.api.post("presence/away/", away=True)
    for hours in (0, 2):
        pass_time(hours=hours)
        sweep()
    assert (journalled_ticks(), waits(outpost)) == (0, True)

    assert outpost.gm.api.post(release).status_code == 201
    sweep()
    assert (journalled_ticks(), waits(outpost)) == (1, False)


def test_a_raid_that_was_due_before_a_restore_waits_and_a_later_one_comes(outpost):
    raid(outpost)
    raid(outpost, enemy="the Bears", in_minutes=30)
    copy = restored(export(outpost.campaign))
    attacks = Account.objects.filter(campaign=copy.campaign, attacked=True)
    sweep()
    assert (attacks.count(), waits(copy)) == (0, True)
    pass_time(minutes=31)
    sweep()
    assert attacks.count() == 1
    assert [row["enemy"] for row in copy.gm.api.rows("raids/")] == ["the Wolves"]


def test_a_raid_says_when_it_comes_without_a_time_zone(outpost):
    said = [raid(outpost, in_minutes=n).summary.rpartition(", ")[2] for n in (0, 1, 90, 4_320)]
    assert said == ["now", "in 1 minute", "in 1 hour and 30 minutes", "in 3 days"]


def test_when_one_of_a_group_falls_the_rest_live_on(outpost):
    hold(outpost, outpost.kestrel, "Dock hands", "person", count=6, place=outpost.fort)
    raid(outpost)
    entry = tick(outpost, 2, 10, 9, 2)
    assert "One of Dock hands fell" in entry.summary
    (loss,) = [row for row in outpost.gm.api.rows("losses/") if row["name"] == "Dock hands"]
    ruling = outpost.gm.api.post(f"losses/{loss['id']}/", lost=True).json()
    assert ruling["summary"] == "Kestrel has lost one of Dock hands, leaving 5"
    left = Holding.objects.filter(name="Dock hands").values_list("count", "condition", "archived")
    assert left.get() == (5, "sound", False)
