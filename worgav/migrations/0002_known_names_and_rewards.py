import django.core.validators
import django.utils.timezone
from django.apps.registry import Apps
from django.db import migrations, models


def date_the_vigils(apps: Apps, schema_editor: object) -> None:
    """Or every raid that fell due while the server was stopped would wait for the GM."""
    apps.get_model("worgav", "Vigil").objects.update(changed_at=models.F("since"))


class Migration(migrations.Migration):
    dependencies = [
        ("worgav", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="encounter",
            name="known_as",
            field=models.CharField(blank=True, max_length=120),
        ),
        migrations.AddField(
            model_name="mission",
            name="paid",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="mission",
            name="reward_credits",
            field=models.BigIntegerField(
                default=0,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(1000000000000),
                ],
            ),
        ),
        migrations.AddField(
            model_name="mission",
            name="reward_xp",
            field=models.BigIntegerField(
                default=0,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(1000000000),
                ],
            ),
        ),
        migrations.AddField(
            model_name="unit",
            name="known_as",
            field=models.CharField(blank=True, max_length=130),
        ),
        migrations.AddField(
            model_name="vigil",
            name="changed_at",
            field=models.DateTimeField(default=django.utils.timezone.now, null=True),
        ),
        migrations.RunPython(date_the_vigils, migrations.RunPython.noop, elidable=True),
    ]
