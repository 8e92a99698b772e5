from campaign.core.journal.actions import AFTER_ACTION
from campaign.core.journal.unit_of_work import BEFORE_WRITING
from campaign.core.rebuilding import REBUILD_FIRST
from campaign.world.merging.services import BEFORE_MERGING_ANY
from campaign.world.ties import memberships, merging

BEFORE_WRITING.add(memberships.follow)
AFTER_ACTION.add(memberships.forget_ended)
REBUILD_FIRST.add(memberships.rebuild)
BEFORE_MERGING_ANY.add(merging.prepare)
