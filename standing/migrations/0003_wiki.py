from django.db import migrations

from campaign.migrations._texts import move_rows, move_snapshots


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0002_wiki"),
        ("standing", "0002_review_line_shown"),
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
