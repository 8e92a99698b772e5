from django.db.migrations import RunPython, RunSQL
from django.db.migrations.loader import MigrationLoader


def test_no_migration_of_ours_does_what_a_first_start_would_skip(settings):
    """It makes the tables that the models describe. One that only reshapes rows is `elidable`."""
    settings.MIGRATION_MODULES = {}
    steps = [
        step
        for (app, _), migration in MigrationLoader(None).disk_migrations.items()
        if app in ("campaign", "standing", "worgav")
        for step in migration.operations
    ]
    assert steps
    assert [
        step for step in steps if isinstance(step, RunPython | RunSQL) and not step.elidable
    ] == []
