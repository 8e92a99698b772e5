import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0010_game_night"),
        ("standing", "0005_known_names"),
    ]

    operations = [
        migrations.CreateModel(
            name="Objective",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=24, primary_key=True, serialize=False
                    ),
                ),
                ("serial", models.BigIntegerField()),
                ("version", models.PositiveIntegerField(default=0)),
                ("archived", models.BooleanField(default=False)),
                ("text", models.CharField(max_length=500, verbose_name="objective")),
                (
                    "hidden",
                    models.BooleanField(
                        default=False,
                        help_text="Players see it only once you reveal it. Otherwise it comes with the quest.",
                    ),
                ),
                ("done", models.BooleanField(default=False)),
                ("position", models.BigIntegerField(default=0)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Told",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=24, primary_key=True, serialize=False
                    ),
                ),
                ("serial", models.BigIntegerField()),
                ("version", models.PositiveIntegerField(default=0)),
                ("name", models.TextField(blank=True)),
                (
                    "before",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("hated", "Hated"),
                            ("disliked", "Disliked"),
                            ("tolerable", "Tolerable"),
                            ("neutral", "Neutral"),
                            ("liked", "Liked"),
                            ("respected", "Respected"),
                            ("adored", "Adored"),
                            ("cherished", "Cherished"),
                            ("exalted", "Exalted"),
                            ("renown", "Renown"),
                            ("infamy", "Infamy"),
                        ],
                        max_length=10,
                    ),
                ),
                ("before_score", models.BigIntegerField(blank=True, null=True)),
                (
                    "after",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("hated", "Hated"),
                            ("disliked", "Disliked"),
                            ("tolerable", "Tolerable"),
                            ("neutral", "Neutral"),
                            ("liked", "Liked"),
                            ("respected", "Respected"),
                            ("adored", "Adored"),
                            ("cherished", "Cherished"),
                            ("exalted", "Exalted"),
                            ("renown", "Renown"),
                            ("infamy", "Infamy"),
                        ],
                        max_length=10,
                    ),
                ),
                ("after_score", models.BigIntegerField(blank=True, null=True)),
                ("cap", models.BigIntegerField(blank=True, null=True)),
                ("reason", models.CharField(blank=True, max_length=500)),
                ("corrected", models.BooleanField(default=False)),
                ("told_by", models.BigIntegerField()),
                ("day", models.BigIntegerField()),
                ("date", models.CharField(max_length=80)),
                ("copied_from", models.BigIntegerField(blank=True, null=True)),
            ],
            options={
                "verbose_name": "line of a story",
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="quest",
            name="coins",
            field=models.IntegerField(
                blank=True,
                help_text="For each character.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(1000000000),
                ],
            ),
        ),
        migrations.AddField(
            model_name="quest",
            name="marked",
            field=models.CharField(
                blank=True,
                choices=[
                    ("under_way", "Under way"),
                    ("offered", "Offered"),
                    ("done", "Done"),
                    ("failed", "Failed"),
                ],
                default="",
                max_length=9,
            ),
        ),
        migrations.AddField(
            model_name="quest",
            name="reputation",
            field=models.SmallIntegerField(
                blank=True,
                help_text="Steps with the giver, for having helped them.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(100),
                ],
                verbose_name="Reputation",
            ),
        ),
        migrations.AddField(
            model_name="quest",
            name="rewards_shown",
            field=models.BooleanField(
                default=False,
                help_text="Those who know the quest then see what it pays.",
                verbose_name="players see the rewards",
            ),
        ),
        migrations.AddField(
            model_name="quest",
            name="secret_giver",
            field=models.BooleanField(
                default=False,
                help_text="Otherwise players who know both the quest and its giver see whom it is for.",
                verbose_name="keep the giver secret",
            ),
        ),
        migrations.AddField(
            model_name="quest",
            name="xp",
            field=models.IntegerField(
                blank=True,
                help_text="For each character.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(1000),
                ],
                verbose_name="XP",
            ),
        ),
        migrations.AlterField(
            model_name="quest",
            name="points",
            field=models.IntegerField(
                default=0,
                help_text="Points of Standing for finishing it. A member's go to their Affiliation.",
                validators=[
                    django.core.validators.MinValueValidator(0, "This is 0 or more."),
                    django.core.validators.MaxValueValidator(
                        1000000000, "This is at most 1,000,000,000."
                    ),
                ],
                verbose_name="award",
            ),
        ),
        migrations.AlterField(
            model_name="quest",
            name="rewards",
            field=models.CharField(
                blank=True,
                help_text="In your own words, such as “A horse each, and 200 gold”.",
                max_length=500,
                verbose_name="other rewards",
            ),
        ),
        migrations.AlterField(
            model_name="quest",
            name="target",
            field=models.ForeignKey(
                blank=True,
                help_text="Who wants it done.",
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="quests",
                to="campaign.castmember",
                verbose_name="giver",
            ),
        ),
        migrations.AddIndex(
            model_name="quest",
            index=models.Index(
                fields=["campaign", "marked"], name="standing_qu_campaig_955d91_idx"
            ),
        ),
        migrations.AddField(
            model_name="objective",
            name="campaign",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="campaign.campaign",
            ),
        ),
        migrations.AddField(
            model_name="objective",
            name="quest",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="objectives",
                to="standing.quest",
            ),
        ),
        migrations.AddField(
            model_name="told",
            name="campaign",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="campaign.campaign",
            ),
        ),
        migrations.AddField(
            model_name="told",
            name="character",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="campaign.character",
            ),
        ),
        migrations.AddField(
            model_name="told",
            name="notice",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="told",
                to="campaign.notice",
            ),
        ),
        migrations.AddField(
            model_name="told",
            name="reputation",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="standing.reputation",
            ),
        ),
        migrations.AddField(
            model_name="told",
            name="target",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="campaign.castmember",
            ),
        ),
        migrations.AddIndex(
            model_name="objective",
            index=models.Index(
                fields=["campaign", "serial"], name="standing_ob_campaig_075b28_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="told",
            index=models.Index(
                fields=["campaign", "serial"], name="standing_to_campaig_48f38a_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="told",
            index=models.Index(
                fields=["character", "target", "serial"], name="standing_to_charact_c92176_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="told",
            index=models.Index(
                fields=["campaign", "told_by"], name="standing_to_campaig_868e08_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="told",
            index=models.Index(
                condition=models.Q(("corrected", True)), fields=["character"], name="told_corrected"
            ),
        ),
    ]
