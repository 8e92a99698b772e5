from campaign.core.journal.actions import BEFORE_COMMIT
from campaign.core.rebuilding import REBUILD
from campaign.world.knowledge import services as _knowledge  # noqa: F401 (its hooks must run first)
from campaign.world.knowledge.refreshing import AFTER_LEARNING
from campaign.world.search import indexing

BEFORE_COMMIT.add(indexing.follow_writing)
AFTER_LEARNING.add(indexing.follow_learning)
REBUILD.add(indexing.rebuild)
