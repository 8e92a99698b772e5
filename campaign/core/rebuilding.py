"""Indexes are worked out from the game's rows, so a restore or an upgrade builds them again."""

from django.apps import apps
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from campaign.core.campaigns.models import Campaign
from campaign.core.hooks import Hook
from campaign.core.players.projection import forget_digests, refresh_digests
from campaign.core.rows import names
from campaign.core.rows.models import NamedRow

# For a table that game rows refer to. It must take the rows on trust, since none is checked yet.
REBUILD_FIRST = Hook[[Campaign]]()
# For everything else.
REBUILD = Hook[[Campaign]]()


@REBUILD_FIRST.add
def refold_names(campaign: Campaign) -> None:
    """An earlier release may have folded names for searching in another way."""
    for model in apps.get_models():
        if issubclass(model, NamedRow):
            held = model.objects.filter(campaign=campaign).values_list("id", "name", "searchable")
            stale = [
                model(id=pk, searchable=folded)
                for pk, name, stored in held
                if (folded := names.searchable(name)) != stored
            ]
            model.objects.bulk_update(stale, ["searchable"], batch_size=200)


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
