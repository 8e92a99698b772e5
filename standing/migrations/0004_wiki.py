from django.db import migrations

from campaign.migrations._texts import move_rows, move_snapshots


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0002_wiki"),
        ("standing", "0003_plainer_hints"),
    ]

    operations = [
        migrations.RunSQL(
            [*move_rows("standing_quest", "'quest'"), *move_snapshots("standing.quest")],
            elidable=True,
        ),
        migrations.RemoveField(
            model_name="quest",
            name="description",
        ),
        migrations.RemoveField(
            model_name="quest",
            name="gm_notes",
        ),
    ]
