"""Indexes are worked out from the game's rows, so a restore or an upgrade builds them again."""

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from campaign.core.campaigns.models import Campaign
from campaign.core.hooks import Hook
from campaign.core.players.projection import forget_digests, refresh_digests

# For a table that game rows refer to. It must take the rows on trust, since none is checked yet.
REBUILD_FIRST = Hook[[Campaign]]()
# For everything else.
REBUILD = Hook[[Campaign]]()


def after_migrating() -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return  # today's code cannot read the tables yet
    for campaign in Campaign.objects.all():
        with transaction.atomic():
            REBUILD_FIRST(campaign)
            REBUILD(campaign)
            forget_digests(campaign)
            refresh_digests(campaign, [])
