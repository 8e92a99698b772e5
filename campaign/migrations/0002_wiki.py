import django.contrib.postgres.fields
import django.contrib.postgres.indexes
import django.db.models.deletion
from django.db import migrations, models

from campaign.migrations._texts import move_rows, move_snapshots


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0002_plainer_hints"),
    ]

    operations = [
        migrations.AddField(
            model_name="location",
            name="parent",
            field=models.ForeignKey(
                blank=True,
                help_text="The larger place that this one is in.",
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="children",
                to="campaign.location",
                verbose_name="inside",
            ),
        ),
        migrations.CreateModel(
            name="KnowledgeDigest",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=36, primary_key=True, serialize=False
                    ),
                ),
                ("digest", models.BigIntegerField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Subject",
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
                    "kind",
                    models.CharField(
                        choices=[
                            ("individual", "Individual"),
                            ("affiliation", "Affiliation"),
                            ("location", "Location"),
                            ("culture", "Culture"),
                            ("character", "Character"),
                            ("npc", "NPC"),
                            ("quest", "Quest"),
                            ("page", "Page"),
                        ],
                        max_length=12,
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
            name="Profile",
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
                    "tags",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(max_length=60), blank=True, default=list
                    ),
                ),
                ("known_as", models.CharField(blank=True, max_length=120)),
                ("fields", models.JSONField(blank=True, default=list)),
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
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="profile",
                        to="campaign.subject",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="KnownSubject",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=36, primary_key=True, serialize=False
                    ),
                ),
                ("digest", models.BigIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("individual", "Individual"),
                            ("affiliation", "Affiliation"),
                            ("location", "Location"),
                            ("culture", "Culture"),
                            ("character", "Character"),
                            ("npc", "NPC"),
                            ("quest", "Quest"),
                            ("page", "Page"),
                        ],
                        max_length=12,
                    ),
                ),
                ("name", models.CharField(max_length=120)),
                ("searchable", models.TextField()),
                (
                    "former_names",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(max_length=120), default=list
                    ),
                ),
                ("revealed", models.BooleanField()),
                ("date", models.CharField(blank=True, max_length=80)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.character",
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.subject",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Fact",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=36, primary_key=True, serialize=False
                    ),
                ),
                ("digest", models.BigIntegerField()),
                ("kind", models.CharField(max_length=20)),
                ("thing", models.CharField(db_collation="C", max_length=12)),
                ("serial", models.BigIntegerField()),
                ("date", models.CharField(blank=True, max_length=80)),
                ("text", models.TextField(blank=True)),
                (
                    "links",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(max_length=12), default=list
                    ),
                ),
                ("details", models.JSONField(default=dict)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.character",
                    ),
                ),
                (
                    "other",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.subject",
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaign.subject",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Acquaintance",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=24, primary_key=True, serialize=False
                    ),
                ),
                ("serial", models.BigIntegerField()),
                ("version", models.PositiveIntegerField(default=0)),
                ("revealed", models.BooleanField(default=False)),
                ("date", models.CharField(blank=True, max_length=80)),
                ("name", models.CharField(blank=True, max_length=120)),
                (
                    "former_names",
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
                        db_index=False,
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
            name="Text",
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
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("description", "Description"),
                            ("gm_notes", "GM notes"),
                            ("secret", "Secret"),
                        ],
                        max_length=12,
                    ),
                ),
                ("text", models.TextField(max_length=200000)),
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
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="texts",
                        to="campaign.subject",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="WikiTarget",
            fields=[
                (
                    "id",
                    models.CharField(
                        db_collation="C", max_length=24, primary_key=True, serialize=False
                    ),
                ),
                ("serial", models.BigIntegerField()),
                ("version", models.PositiveIntegerField(default=0)),
                ("source", models.CharField(db_collation="C", max_length=12)),
                ("source_model", models.CharField(max_length=60)),
                ("typed", models.TextField()),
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
                        related_name="links",
                        to="campaign.subject",
                    ),
                ),
                (
                    "target",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="backlinks",
                        to="campaign.subject",
                    ),
                ),
            ],
            options={
                "verbose_name": "link",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Page",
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
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "parent",
                    models.ForeignKey(
                        blank=True,
                        help_text="The page that this one is filed under.",
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="children",
                        to="campaign.page",
                        verbose_name="inside",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "indexes": [
                    models.Index(
                        fields=["campaign", "serial"], name="campaign_pa_campaig_1ed321_idx"
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("archived", False)),
                        fields=("campaign", "folded"),
                        name="campaign_page_unique_name",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Reveal",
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
                ("date", models.CharField(max_length=80)),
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
            ],
            options={
                "abstract": False,
                "indexes": [
                    models.Index(
                        fields=["campaign", "serial"], name="campaign_re_campaig_e5c298_idx"
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("campaign", "thing", "character"), name="reveal_once"
                    )
                ],
            },
        ),
        migrations.AddIndex(
            model_name="subject",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_su_campaig_a844b3_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="subject",
            index=models.Index(
                fields=["campaign", "folded"], name="campaign_su_campaig_275d6a_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="profile",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_pr_campaig_767234_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="knownsubject",
            index=models.Index(
                fields=["character", "searchable"], name="campaign_kn_charact_9f3136_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="fact",
            index=models.Index(fields=["campaign", "thing"], name="campaign_fa_campaig_074b11_idx"),
        ),
        migrations.AddIndex(
            model_name="fact",
            index=models.Index(
                fields=["subject", "character"], name="campaign_fa_subject_9e3ba5_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="fact",
            index=models.Index(
                fields=["other", "character"], name="campaign_fa_other_i_50a982_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="fact",
            index=django.contrib.postgres.indexes.GinIndex(
                fields=["links"], name="campaign_fa_links_ed43af_gin"
            ),
        ),
        migrations.AddIndex(
            model_name="acquaintance",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_ac_campaig_679be9_idx"
            ),
        ),
        migrations.AddConstraint(
            model_name="acquaintance",
            constraint=models.UniqueConstraint(
                fields=("subject", "character"), name="acquaintance_once"
            ),
        ),
        migrations.AddIndex(
            model_name="text",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_te_campaig_000f21_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="text",
            index=models.Index(fields=["subject", "kind"], name="campaign_te_subject_95b8a1_idx"),
        ),
        migrations.AddIndex(
            model_name="wikitarget",
            index=models.Index(
                fields=["campaign", "serial"], name="campaign_wi_campaig_878c30_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="wikitarget",
            index=models.Index(
                fields=["campaign", "source"], name="campaign_wi_campaig_f3ae21_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="wikitarget",
            index=models.Index(
                condition=models.Q(("target", None)),
                fields=["campaign", "typed"],
                name="link_to_nothing",
            ),
        ),
        migrations.RunSQL(
            [
                *move_rows("campaign_castmember", "kind"),
                *move_rows("campaign_character", "CASE WHEN npc THEN 'npc' ELSE 'character' END"),
                *move_rows("campaign_culture", "'culture'"),
                *move_rows("campaign_location", "'location'"),
                *move_snapshots("campaign.castmember"),
                *move_snapshots("campaign.character"),
                *move_snapshots("campaign.culture"),
                *move_snapshots("campaign.location"),
            ],
            elidable=True,
        ),
        migrations.RemoveField(
            model_name="castmember",
            name="description",
        ),
        migrations.RemoveField(
            model_name="castmember",
            name="gm_notes",
        ),
        migrations.RemoveField(
            model_name="character",
            name="description",
        ),
        migrations.RemoveField(
            model_name="character",
            name="gm_notes",
        ),
        migrations.RemoveField(
            model_name="culture",
            name="description",
        ),
        migrations.RemoveField(
            model_name="culture",
            name="gm_notes",
        ),
        migrations.RemoveField(
            model_name="location",
            name="description",
        ),
        migrations.RemoveField(
            model_name="location",
            name="gm_notes",
        ),
    ]
