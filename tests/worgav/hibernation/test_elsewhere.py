"""A hibernating domain whose campaign is restored from an export, or deleted."""

from campaign.transfer.deleting.services import delete_campaign, take_back
from campaign.transfer.exports.exporting import export
from tests.exports import restored
from tests.worgav.hibernation.outpost import pass_time, status
from worgav.hibernation.ticking import sweep


def test_a_restored_domain_counts_on_after_a_whole_interval(outpost):
    pass_time(hours=1)
    sweep()
    pass_time(days=9)
    copy = restored(export(outpost.campaign))
    sweep()
    assert status(copy, outpost.kestrel) == (True, 1)
    pass_time(hours=1)
    sweep()
    assert status(copy, outpost.kestrel) == (True, 2)


def test_a_deleted_campaigns_domains_do_not_tick(outpost):
    delete_campaign(outpost.gm.seat, name=outpost.campaign.name)
    pass_time(days=9)
    sweep()
    take_back(outpost.gm.user, outpost.campaign.id)
    assert status(outpost) == (True, 0)
    sweep()
    assert status(outpost) == (True, 1)
