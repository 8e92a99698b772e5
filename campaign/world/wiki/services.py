from campaign.core.journal.actions import BEFORE_COMMIT
from campaign.core.rebuilding import REBUILD
from campaign.world.knowledge import services as _knowledge  # noqa: F401 (its hooks must run first)
from campaign.world.knowledge.refreshing import AFTER_LEARNING
from campaign.world.wiki import news

AFTER_LEARNING.add(news.follow_learning)
BEFORE_COMMIT.add(news.follow_players)
REBUILD.add(news.rebuild)
