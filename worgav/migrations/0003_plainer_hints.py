import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0001_initial"),
        ("worgav", "0002_known_names_and_rewards"),
    ]

    operations = [
        migrations.AlterField(
            model_name="domain",
            name="commander",
            field=models.ForeignKey(
                blank=True,
                help_text="Their player owns the domain. If you leave this empty, its first Champion commands.",
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="campaign.character",
            ),
        ),
        migrations.AlterField(
            model_name="profession",
            name="core",
            field=models.CharField(
                help_text="3 to 5 names, separated by commas.",
                max_length=500,
                verbose_name="Core skills",
            ),
        ),
        migrations.AlterField(
            model_name="profession",
            name="optional",
            field=models.CharField(
                help_text="1 to 3 names, separated by commas.",
                max_length=500,
                verbose_name="Optional skills",
            ),
        ),
        migrations.AlterField(
            model_name="profession",
            name="supporting",
            field=models.CharField(
                help_text="2 to 4 names, separated by commas.",
                max_length=500,
                verbose_name="Supporting skills",
            ),
        ),
        migrations.AlterField(
            model_name="raid",
            name="enemy",
            field=models.CharField(
                help_text="Players learn this name only if their lookouts identify the enemy.",
                max_length=120,
            ),
        ),
        migrations.AlterField(
            model_name="raid",
            name="strength",
            field=models.IntegerField(
                default=3,
                help_text="How hard it is to fight them off: 2 is a nuisance, 3 a fair fight, 7 overwhelming.",
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(100),
                ],
            ),
        ),
        migrations.AlterField(
            model_name="threat",
            name="chance",
            field=models.IntegerField(
                default=1,
                help_text="The chance that they search nearby. If the domain then fails to hide, they attack.",
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(100),
                ],
                verbose_name="% chance each tick",
            ),
        ),
        migrations.AlterField(
            model_name="threat",
            name="enemy",
            field=models.CharField(
                help_text="Players learn this name only if their lookouts identify the enemy.",
                max_length=120,
            ),
        ),
        migrations.AlterField(
            model_name="threat",
            name="strength",
            field=models.IntegerField(
                default=3,
                help_text="How hard it is to fight them off: 2 is a nuisance, 3 a fair fight, 7 overwhelming.",
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(100),
                ],
            ),
        ),
    ]
