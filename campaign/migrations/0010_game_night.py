import django.contrib.postgres.fields
import django.contrib.postgres.indexes
import django.contrib.postgres.search
import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import campaign.core.rows.keys


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0009_known_names"),
    ]

    operations = [
        migrations.CreateModel(
            name="Looked",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaign.seat",
                    ),
                ),
                ("digests", models.JSONField(default=dict)),
                ("lines", models.JSONField(default=dict)),
            ],
        ),
        migrations.AddField(
            model_name="era",
            name="epochs",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="era",
            name="first_weekday",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="era",
            name="leap",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name="era",
            name="moons",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="era",
            name="weekdays",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AlterField(
            model_name="castmember",
            name="affiliation",
            field=models.ForeignKey(
                blank=True,
                limit_choices_to={"kind": "affiliation"},
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="members",
                to="campaign.castmember",
            ),
        ),
        migrations.AlterField(
            model_name="castmember",
            name="culture",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="cast",
                to="campaign.culture",
                verbose_name="Culture",
            ),
        ),
        migrations.AlterField(
            model_name="castmember",
            name="dead",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="castmember",
            name="secret_membership",
            field=models.BooleanField(default=False, help_text="Players are not told."),
        ),
        migrations.AlterField(
            model_name="character",
            name="culture",
            field=models.ForeignKey(
                blank=True,
                help_text="The Culture that they grew up in.",
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="characters",
                to="campaign.culture",
                verbose_name="Culture",
            ),
        ),
        migrations.AlterField(
            model_name="character",
            name="race",
            field=models.CharField(blank=True, max_length=120, verbose_name="Race"),
        ),
        migrations.AlterField(
            model_name="fact",
            name="subject",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="campaign.subject",
            ),
        ),
        migrations.CreateModel(
            name="Event",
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
                ("name", models.CharField(max_length=120)),
                (
                    "year",
                    models.IntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(-999999),
                            django.core.validators.MaxValueValidator(999999),
                        ]
                    ),
                ),
                (
                    "month",
                    models.IntegerField(
                        help_text="Its place in the year, from 1.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(60),
                        ],
                    ),
                ),
                (
                    "day",
                    models.IntegerField(
                        help_text="A festival's days are numbered on from those of the month before it.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                    ),
                ),
                ("place", models.BigIntegerField(default=0)),
                (
                    "repeat",
                    models.CharField(
                        choices=[
                            ("once", "Once"),
                            ("daily", "Daily"),
                            ("weekly", "Weekly"),
                            ("monthly", "Monthly"),
                            ("yearly", "Yearly"),
                        ],
                        default="once",
                        max_length=7,
                        verbose_name="happens",
                    ),
                ),
                (
                    "every",
                    models.IntegerField(
                        default=1,
                        help_text="With Weekly, 2 means every second week. With Daily, 10 means every ten days.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10000),
                        ],
                    ),
                ),
                (
                    "times",
                    models.IntegerField(
                        blank=True,
                        help_text="Leave it empty if it never stops.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100000),
                        ],
                        verbose_name="how many times",
                    ),
                ),
                (
                    "text",
                    models.TextField(
                        blank=True,
                        help_text="Players read this, with the name and the date, once you reveal the event.",
                        max_length=20000,
                        verbose_name="what happens",
                    ),
                ),
                (
                    "gm_notes",
                    models.TextField(blank=True, max_length=20000, verbose_name="GM notes"),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        blank=True,
                        help_text="It goes on this page. Revealing the event tells players the page's known name.",
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.subject",
                        verbose_name="about",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Fight",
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
                ("name", models.CharField(max_length=120)),
                ("folded", models.TextField(blank=True)),
                ("searchable", models.TextField(blank=True)),
                (
                    "gm_notes",
                    models.TextField(blank=True, max_length=20000, verbose_name="GM notes"),
                ),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("prepared", "Prepared"),
                            ("running", "Under way"),
                            ("ended", "Ended"),
                        ],
                        default="prepared",
                        max_length=8,
                    ),
                ),
                (
                    "round",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100000),
                        ],
                    ),
                ),
                ("turn", models.CharField(blank=True, max_length=12)),
                (
                    "shown_round",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100000),
                        ],
                    ),
                ),
                ("shown_turn", models.CharField(blank=True, max_length=12)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Combatant",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=24, primary_key=True, serialize=False
                    ),
                ),
                ("serial", models.BigIntegerField()),
                ("version", models.PositiveIntegerField(default=0)),
                ("name", models.CharField(blank=True, max_length=120)),
                (
                    "number",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(60),
                        ],
                    ),
                ),
                (
                    "initiative",
                    models.IntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(-9999),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                    ),
                ),
                (
                    "bonus",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-999),
                            django.core.validators.MaxValueValidator(999),
                        ],
                    ),
                ),
                (
                    "place",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                    ),
                ),
                (
                    "hit_points",
                    models.IntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                    ),
                ),
                (
                    "damage",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                    ),
                ),
                ("conditions", models.JSONField(blank=True, default=list)),
                ("hidden", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.subject",
                    ),
                ),
                (
                    "fight",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.fight",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Involvement",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=24, primary_key=True, serialize=False
                    ),
                ),
                ("serial", models.BigIntegerField()),
                ("version", models.PositiveIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.event",
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.subject",
                    ),
                ),
            ],
            options={
                "verbose_name": "link to an event",
                "verbose_name_plural": "links to events",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Jotting",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=24, primary_key=True, serialize=False
                    ),
                ),
                ("serial", models.BigIntegerField()),
                ("version", models.PositiveIntegerField(default=0)),
                ("text", models.TextField(max_length=5000)),
                ("date", models.CharField(max_length=80)),
                ("game_session", models.PositiveIntegerField(blank=True, null=True)),
                ("place", models.CharField(blank=True, max_length=120)),
                ("words", models.TextField(blank=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "verbose_name": "note",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Milestone",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=36, primary_key=True, serialize=False
                    ),
                ),
                ("serial", models.BigIntegerField()),
                ("day", models.BigIntegerField()),
                ("date", models.CharField(max_length=80)),
                ("kind", models.CharField(max_length=10)),
                ("thing", models.CharField(db_collation="C", max_length=12)),
                (
                    "characters",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(db_collation="C", max_length=24), default=list
                    ),
                ),
                ("text", models.TextField(blank=True)),
                ("notice", models.CharField(blank=True, db_collation="C", max_length=24)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "entry",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.entry",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="NoteForward",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=24, primary_key=True, serialize=False
                    ),
                ),
                ("serial", models.BigIntegerField()),
                ("version", models.PositiveIntegerField(default=0)),
                ("duplicate", models.CharField(db_collation="C", max_length=12)),
                ("name", models.CharField(max_length=120)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.character",
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.subject",
                    ),
                ),
            ],
            options={
                "verbose_name": "earlier name that players' notes may be under",
                "verbose_name_plural": "earlier names that players' notes may be under",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="NoteStamp",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=24, primary_key=True, serialize=False
                    ),
                ),
                ("serial", models.BigIntegerField()),
                ("character", models.CharField(db_collation="C", max_length=12)),
                ("stamp", models.CharField(max_length=12)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Plan",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=24, primary_key=True, serialize=False
                    ),
                ),
                ("serial", models.BigIntegerField()),
                ("version", models.PositiveIntegerField(default=0)),
                ("title", models.CharField(blank=True, max_length=120)),
                ("starts_at", models.DateTimeField(blank=True, null=True)),
                (
                    "gm_notes",
                    models.TextField(blank=True, max_length=20000, verbose_name="GM notes"),
                ),
                ("over", models.BooleanField(default=False)),
                ("stand_in", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "game_session",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="plan",
                        to="campaign.gamesession",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PlannedScene",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=24, primary_key=True, serialize=False
                    ),
                ),
                ("serial", models.BigIntegerField()),
                ("version", models.PositiveIntegerField(default=0)),
                ("position", models.IntegerField()),
                ("title", models.CharField(blank=True, max_length=120)),
                ("read_aloud", models.TextField(blank=True, max_length=20000)),
                (
                    "gm_notes",
                    models.TextField(blank=True, max_length=20000, verbose_name="GM notes"),
                ),
                ("played", models.PositiveIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "location",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.location",
                    ),
                ),
                (
                    "plan",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="scenes",
                        to="campaign.plan",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PlannedRole",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=24, primary_key=True, serialize=False
                    ),
                ),
                ("serial", models.BigIntegerField()),
                ("version", models.PositiveIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.castmember",
                    ),
                ),
                (
                    "scene",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="roles",
                        to="campaign.plannedscene",
                    ),
                ),
            ],
            options={
                "verbose_name": "part in a planned scene",
                "verbose_name_plural": "parts in planned scenes",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PlayerNote",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=24, primary_key=True, serialize=False
                    ),
                ),
                ("serial", models.BigIntegerField()),
                ("subject", models.CharField(blank=True, db_collation="C", max_length=12)),
                ("text", models.TextField(max_length=10000)),
                ("words", models.TextField(blank=True)),
                ("shared", models.BooleanField(default=False)),
                ("written_at", models.DateTimeField()),
                ("version", models.PositiveIntegerField(default=1)),
                ("sealed", models.BooleanField(default=False)),
                (
                    "author",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.seat",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "kept_for",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PlayerRequest",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=24, primary_key=True, serialize=False
                    ),
                ),
                ("serial", models.BigIntegerField()),
                ("version", models.PositiveIntegerField(default=0)),
                ("kind", models.CharField(max_length=20)),
                ("called", models.CharField(blank=True, max_length=120)),
                ("item", models.CharField(blank=True, max_length=120)),
                ("text", models.TextField(blank=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Waiting for the GM"),
                            ("approved", "Approved"),
                            ("declined", "Declined"),
                        ],
                        default="open",
                        max_length=8,
                    ),
                ),
                ("reply", models.TextField(blank=True)),
                ("at", models.DateTimeField()),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.character",
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.subject",
                    ),
                ),
            ],
            options={
                "verbose_name": "request",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ProgressClock",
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
                ("name", models.CharField(max_length=120)),
                ("folded", models.TextField(blank=True)),
                ("searchable", models.TextField(blank=True)),
                (
                    "segments",
                    models.PositiveSmallIntegerField(
                        help_text="From 2 to 24. Most clocks have 4, 6 or 8.",
                        validators=[
                            django.core.validators.MinValueValidator(2),
                            django.core.validators.MaxValueValidator(24),
                        ],
                    ),
                ),
                (
                    "filled",
                    models.PositiveSmallIntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(24),
                        ],
                        verbose_name="segments filled",
                    ),
                ),
                (
                    "every_days",
                    models.PositiveIntegerField(
                        blank=True,
                        help_text="It then ticks by itself as the calendar advances.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10000),
                        ],
                        verbose_name="days between ticks",
                    ),
                ),
                ("counted_from", models.BigIntegerField(default=0)),
                ("event", models.CharField(blank=True, max_length=12)),
                ("settled", models.BooleanField(default=False)),
                ("last_used", models.BigIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "secret",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.text",
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        blank=True,
                        help_text="It goes on their page. Leave this empty for a clock that stands alone.",
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.subject",
                        verbose_name="whose it is",
                    ),
                ),
            ],
            options={
                "verbose_name": "clock",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="RandomTable",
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
                ("name", models.CharField(max_length=120)),
                ("folded", models.TextField(blank=True)),
                ("searchable", models.TextField(blank=True)),
                (
                    "rows",
                    models.TextField(
                        help_text="Paste a list, one row to a line. Lines may have bullets, numbers, or ranges such as “1-3 Wolves”. Name somebody with [[a link]].",
                        max_length=20000,
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="DiceRoll",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=24, primary_key=True, serialize=False
                    ),
                ),
                ("serial", models.BigIntegerField()),
                ("version", models.PositiveIntegerField(default=0)),
                ("dice", models.CharField(max_length=200)),
                ("label", models.CharField(blank=True, max_length=200)),
                ("total", models.IntegerField()),
                ("working", models.CharField(blank=True, max_length=2000)),
                ("row", models.CharField(blank=True, max_length=500)),
                ("links", models.JSONField(blank=True, default=dict)),
                ("shown_at", models.BigIntegerField(blank=True, null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.randomtable",
                    ),
                ),
            ],
            options={
                "verbose_name": "roll",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ReadyThing",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=24, primary_key=True, serialize=False
                    ),
                ),
                ("serial", models.BigIntegerField()),
                ("version", models.PositiveIntegerField(default=0)),
                ("kind", models.CharField(max_length=20)),
                ("thing", models.CharField(db_collation="C", max_length=12)),
                ("ticked", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "plan",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="ready",
                        to="campaign.plan",
                    ),
                ),
                (
                    "scene",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="ready",
                        to="campaign.plannedscene",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ScreenLink",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=campaign.core.rows.keys.new_key,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(max_length=120)),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "maker",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SharingOff",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=24, primary_key=True, serialize=False
                    ),
                ),
                ("serial", models.BigIntegerField()),
                ("version", models.PositiveIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Showing",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=24, primary_key=True, serialize=False
                    ),
                ),
                ("serial", models.BigIntegerField()),
                ("version", models.PositiveIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.character",
                    ),
                ),
                (
                    "picture",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.picture",
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.subject",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Webhook",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=campaign.core.rows.keys.new_key,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=120)),
                ("url", models.TextField()),
                ("secret", models.TextField()),
                (
                    "format",
                    models.CharField(
                        choices=[("discord", "Discord"), ("json", "Signed JSON")], max_length=10
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[("party", "The whole party"), ("gm", "The GMs")], max_length=10
                    ),
                ),
                (
                    "topics",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(
                            choices=[
                                ("recap", "Recaps"),
                                ("reveal", "Reveals, with their pictures"),
                                ("tier", "Tier changes"),
                                ("quest", "Quests"),
                                ("next_session", "The next session's date"),
                                ("away", "While you were away"),
                                ("request", "Players' requests"),
                                ("review", "Finished reviews"),
                            ],
                            max_length=20,
                        ),
                        blank=True,
                    ),
                ),
                ("stopped", models.TextField(blank=True)),
                ("free_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("request_key", models.CharField(blank=True, max_length=200)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "keeper",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Delivery",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        db_index=True, default=campaign.core.rows.keys.new_key, max_length=12
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("announcement", "Announcement"),
                            ("undo", "Undo"),
                            ("test", "Test"),
                        ],
                        max_length=20,
                    ),
                ),
                ("announcement", models.TextField(blank=True, db_index=True)),
                (
                    "topic",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("recap", "Recaps"),
                            ("reveal", "Reveals, with their pictures"),
                            ("tier", "Tier changes"),
                            ("quest", "Quests"),
                            ("next_session", "The next session's date"),
                            ("away", "While you were away"),
                            ("request", "Players' requests"),
                            ("review", "Finished reviews"),
                        ],
                        max_length=20,
                    ),
                ),
                ("text", models.TextField()),
                ("picture", models.CharField(blank=True, max_length=12)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("date", models.CharField(blank=True, max_length=80)),
                ("undone", models.BooleanField(default=False)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("sent", "Sent"),
                            ("failed", "Failed"),
                            ("cancelled", "Not sent"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("begun", models.BooleanField(default=False)),
                ("attempts", models.PositiveIntegerField(default=0)),
                ("failures", models.PositiveIntegerField(default=0)),
                ("problem", models.TextField(blank=True)),
                ("parts_sent", models.PositiveIntegerField(default=0)),
                (
                    "posted",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(), default=list
                    ),
                ),
                ("request_key", models.CharField(blank=True, max_length=200)),
                (
                    "undoes",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.delivery",
                    ),
                ),
                (
                    "webhook",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deliveries",
                        to="campaign.webhook",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="WithheldFact",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=24, primary_key=True, serialize=False
                    ),
                ),
                ("serial", models.BigIntegerField()),
                ("version", models.PositiveIntegerField(default=0)),
                ("thing", models.CharField(db_collation="C", max_length=12)),
                (
                    "details",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(max_length=120), blank=True, default=list
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="WithheldSubject",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=24, primary_key=True, serialize=False
                    ),
                ),
                ("serial", models.BigIntegerField()),
                ("version", models.PositiveIntegerField(default=0)),
                (
                    "names",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(max_length=120), blank=True, default=list
                    ),
                ),
                ("revealed", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.subject",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Announcement",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=24, primary_key=True, serialize=False
                    ),
                ),
                ("serial", models.BigIntegerField()),
                ("version", models.PositiveIntegerField(default=0)),
                (
                    "topic",
                    models.CharField(
                        choices=[
                            ("recap", "Recaps"),
                            ("reveal", "Reveals, with their pictures"),
                            ("tier", "Tier changes"),
                            ("quest", "Quests"),
                            ("next_session", "The next session's date"),
                            ("away", "While you were away"),
                            ("request", "Players' requests"),
                            ("review", "Finished reviews"),
                        ],
                        max_length=20,
                    ),
                ),
                ("text", models.TextField()),
                ("picture", models.CharField(blank=True, max_length=12)),
                ("at", models.DateTimeField()),
                ("date", models.CharField(max_length=80)),
                (
                    "heard_by",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(max_length=12), blank=True, default=list
                    ),
                ),
                (
                    "grounds",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(), blank=True, default=list
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "indexes": [
                    models.Index(
                        fields=["campaign", "serial"], name="campaign_an_campaig_c8611f_idx"
                    ),
                    django.contrib.postgres.indexes.GinIndex(
                        fields=["grounds"], name="campaign_an_grounds_cd5950_gin"
                    ),
                    django.contrib.postgres.indexes.GinIndex(
                        fields=["heard_by"], name="campaign_an_heard_b_d7ffc7_gin"
                    ),
                ],
            },
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_ev_campaig_7cc74b_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["campaign", "place"], name="campaign_ev_campaig_f2e27b_idx"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                condition=models.Q(("repeat", "once"), _negated=True),
                fields=["campaign"],
                name="event_that_repeats",
            ),
        ),
        migrations.AddIndex(
            model_name="fight",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_fi_campaig_7ec28d_idx"
            ),
        ),
        migrations.AddConstraint(
            model_name="fight",
            constraint=models.UniqueConstraint(
                condition=models.Q(("archived", False)),
                fields=("campaign", "folded"),
                name="campaign_fight_unique_name",
            ),
        ),
        migrations.AddConstraint(
            model_name="fight",
            constraint=models.UniqueConstraint(
                condition=models.Q(("stage", "running")),
                fields=("campaign",),
                name="one_fight_at_a_time",
            ),
        ),
        migrations.AddIndex(
            model_name="combatant",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_co_campaig_f730a4_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="involvement",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_in_campaig_911849_idx"
            ),
        ),
        migrations.AddConstraint(
            model_name="involvement",
            constraint=models.UniqueConstraint(
                fields=("event", "subject"), name="involvement_once"
            ),
        ),
        migrations.AddIndex(
            model_name="jotting",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_jo_campaig_d52f91_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="jotting",
            index=models.Index(
                fields=["campaign", "game_session", "serial"], name="campaign_jo_campaig_a031b3_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="jotting",
            index=django.contrib.postgres.indexes.GinIndex(
                django.contrib.postgres.search.SearchVector("words", config="simple"),
                name="jotting_words",
            ),
        ),
        migrations.AddIndex(
            model_name="milestone",
            index=models.Index(
                fields=["campaign", "kind", "day", "serial"], name="campaign_mi_campaig_23454e_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="milestone",
            index=models.Index(
                fields=["campaign", "thing", "day"], name="campaign_mi_campaig_ad95a1_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="noteforward",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_no_campaig_fbbbb6_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="notestamp",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_no_campaig_bedd40_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="plan",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_pl_campaig_4e2389_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="plan",
            index=models.Index(
                condition=models.Q(("over", False)), fields=["campaign"], name="plan_not_over"
            ),
        ),
        migrations.AddIndex(
            model_name="plannedscene",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_pl_campaig_159fad_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="plannedrole",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_pl_campaig_4f513a_idx"
            ),
        ),
        migrations.AddConstraint(
            model_name="plannedrole",
            constraint=models.UniqueConstraint(
                fields=("scene", "member"), name="planned_role_once"
            ),
        ),
        migrations.AddIndex(
            model_name="playernote",
            index=models.Index(
                fields=["campaign", "-written_at"], name="campaign_pl_campaig_957152_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="playernote",
            index=models.Index(
                fields=["campaign", "subject"], name="campaign_pl_campaig_bcaf89_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="playernote",
            index=models.Index(fields=["author"], name="campaign_pl_author__3589a6_idx"),
        ),
        migrations.AddIndex(
            model_name="playerrequest",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_pl_campaig_805f06_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="playerrequest",
            index=models.Index(
                fields=["character", "serial"], name="campaign_pl_charact_40b22e_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="playerrequest",
            index=models.Index(
                condition=models.Q(("status", "open")),
                fields=["campaign", "serial"],
                name="request_open",
            ),
        ),
        migrations.AddIndex(
            model_name="progressclock",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_pr_campaig_810478_idx"
            ),
        ),
        migrations.AddConstraint(
            model_name="progressclock",
            constraint=models.UniqueConstraint(
                condition=models.Q(("archived", False)),
                fields=("campaign", "subject", "folded"),
                name="campaign_progressclock_unique_name",
            ),
        ),
        migrations.AddIndex(
            model_name="randomtable",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_ra_campaig_560b4f_idx"
            ),
        ),
        migrations.AddConstraint(
            model_name="randomtable",
            constraint=models.UniqueConstraint(
                condition=models.Q(("archived", False)),
                fields=("campaign", "folded"),
                name="campaign_randomtable_unique_name",
            ),
        ),
        migrations.AddIndex(
            model_name="diceroll",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_di_campaig_5f0bf5_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="diceroll",
            index=models.Index(
                fields=["campaign", "shown_at"], name="campaign_di_campaig_9ad91b_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="readything",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_re_campaig_f08d6a_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="readything",
            index=models.Index(fields=["campaign", "thing"], name="campaign_re_campaig_ce3cd5_idx"),
        ),
        migrations.AddIndex(
            model_name="sharingoff",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_sh_campaig_35c7d8_idx"
            ),
        ),
        migrations.AddConstraint(
            model_name="sharingoff",
            constraint=models.UniqueConstraint(fields=("campaign",), name="sharing_off_once"),
        ),
        migrations.AddIndex(
            model_name="showing",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_sh_campaig_d5d6d0_idx"
            ),
        ),
        migrations.AddConstraint(
            model_name="showing",
            constraint=models.UniqueConstraint(
                fields=("campaign", "character"), name="showing_once", nulls_distinct=False
            ),
        ),
        migrations.AddIndex(
            model_name="delivery",
            index=models.Index(fields=["webhook", "id"], name="delivery_log"),
        ),
        migrations.AddIndex(
            model_name="delivery",
            index=models.Index(
                condition=models.Q(("state", "waiting")),
                fields=["webhook", "id"],
                name="delivery_waiting",
            ),
        ),
        migrations.AddIndex(
            model_name="withheldfact",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_wi_campaig_a7dd1b_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="withheldfact",
            index=models.Index(fields=["campaign", "thing"], name="campaign_wi_campaig_3b6347_idx"),
        ),
        migrations.AddIndex(
            model_name="withheldsubject",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_wi_campaig_4cb071_idx"
            ),
        ),
    ]
