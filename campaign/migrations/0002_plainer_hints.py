"""Only labels and help texts change, so this runs no SQL."""

import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="ability",
            name="other",
            field=models.CharField(
                blank=True,
                help_text="Other restrictions. A Weapon must have all those that a profile lists.",
                max_length=120,
            ),
        ),
        migrations.AlterField(
            model_name="ability",
            name="tree",
            field=models.ForeignKey(
                blank=True,
                help_text="Learning this Ability also gives proficiency in its Tree's Weapons.",
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="abilities",
                to="campaign.abilitytree",
                verbose_name="Ability Tree",
            ),
        ),
        migrations.AlterField(
            model_name="ability",
            name="weapon_type",
            field=models.CharField(
                blank=True,
                help_text="Separate several with commas, here and below: Spear, Staff.",
                max_length=120,
                verbose_name="Weapon Type",
            ),
        ),
        migrations.AlterField(
            model_name="abilitytree",
            name="other",
            field=models.CharField(
                blank=True,
                help_text="Other restrictions. A Weapon must have all those that a profile lists.",
                max_length=120,
            ),
        ),
        migrations.AlterField(
            model_name="abilitytree",
            name="weapon_type",
            field=models.CharField(
                blank=True,
                help_text="Separate several with commas, here and below: Spear, Staff.",
                max_length=120,
                verbose_name="Weapon Type",
            ),
        ),
        migrations.AlterField(
            model_name="calling",
            name="brawler",
            field=models.BooleanField(
                default=False,
                help_text="Brawlers are proficient in Improvised Tools. The name “Brawler” counts too.",
                verbose_name="counts as a Brawler",
            ),
        ),
        migrations.AlterField(
            model_name="calling",
            name="damage_type",
            field=models.CharField(
                blank=True, help_text="Used by Sentimental Weapons.", max_length=120
            ),
        ),
        migrations.AlterField(
            model_name="castmember",
            name="culture",
            field=models.ForeignKey(
                blank=True,
                help_text="This affects starting Standing only if their location is one of the Culture's areas. Members use their Affiliation's Culture.",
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
            field=models.BooleanField(
                default=False,
                help_text="They no longer attack or defend. Standing does not change.",
            ),
        ),
        migrations.AlterField(
            model_name="castmember",
            name="member_acts",
            field=models.CharField(
                choices=[
                    ("full", "In full"),
                    ("half", "At half their points"),
                    ("favors", "Only if they are favors"),
                    ("wrongdoings", "Only if they are Wrongdoings"),
                    ("none", "Not at all"),
                ],
                default="full",
                help_text="Gifts, quests and Modules always count in full.",
                max_length=12,
                verbose_name="favors and Wrongdoings toward a member count",
            ),
        ),
        migrations.AlterField(
            model_name="castmember",
            name="member_terms",
            field=models.TextField(
                blank=True,
                help_text="A reminder, shown whenever you preview a Standing change with a member.",
                max_length=20000,
                verbose_name="exceptions",
            ),
        ),
        migrations.AlterField(
            model_name="castmember",
            name="secret_membership",
            field=models.BooleanField(
                default=False,
                help_text="Players are not told. Standing changes with this member wait for you to apply them.",
            ),
        ),
        migrations.AlterField(
            model_name="castmember",
            name="social_reactions",
            field=models.TextField(
                blank=True,
                help_text="How they behave at each tier of Standing, apart from fighting.",
                max_length=20000,
            ),
        ),
        migrations.AlterField(
            model_name="character",
            name="culture",
            field=models.ForeignKey(
                blank=True,
                help_text="The Culture that they grew up in. It can affect their starting Standing.",
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="characters",
                to="campaign.culture",
                verbose_name="Culture",
            ),
        ),
        migrations.AlterField(
            model_name="character",
            name="player",
            field=models.ForeignKey(
                blank=True,
                help_text="This player sees only what the character knows.",
                limit_choices_to={"user__isnull": False},
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="characters",
                to="campaign.seat",
            ),
        ),
        migrations.AlterField(
            model_name="character",
            name="race",
            field=models.CharField(
                blank=True,
                help_text="Race does not affect Standing.",
                max_length=120,
                verbose_name="Race",
            ),
        ),
        migrations.AlterField(
            model_name="codexprofession",
            name="authority",
            field=models.CharField(
                blank=True,
                help_text="What an NPC in this profession does, and what they may demand.",
                max_length=500,
                verbose_name="function and authority",
            ),
        ),
        migrations.AlterField(
            model_name="codexprofession",
            name="character_category",
            field=models.CharField(
                blank=True,
                choices=[
                    ("crafting", "Crafting"),
                    ("building", "Building"),
                    ("automation", "Automation"),
                    ("exploration", "Exploration"),
                ],
                help_text="Choose one if characters can take up this profession.",
                max_length=20,
                verbose_name="Character category",
            ),
        ),
        migrations.AlterField(
            model_name="codexprofession",
            name="npc_category",
            field=models.CharField(
                blank=True,
                choices=[
                    ("commerce", "Commerce"),
                    ("construction", "Construction"),
                    ("adventurer", "Adventurer"),
                    ("justice", "Justice"),
                    ("technology", "Technology"),
                    ("mysticism", "Mysticism"),
                    ("transit", "Transit"),
                    ("interactive", "Interactive"),
                    ("restoration", "Restoration"),
                    ("terraforming", "Terraforming"),
                    ("production", "Production"),
                    ("administration", "Administration"),
                    ("husbandry", "Husbandry"),
                ],
                help_text="Choose one if NPCs can have this profession. It can have both categories.",
                max_length=20,
                verbose_name="NPC category",
            ),
        ),
        migrations.AlterField(
            model_name="codexprofession",
            name="talent_tree",
            field=models.CharField(
                blank=True,
                help_text="Every Character Profession needs a Talent Tree.",
                max_length=120,
                verbose_name="Talent Tree",
            ),
        ),
        migrations.AlterField(
            model_name="combatsheet",
            name="can_take",
            field=models.PositiveIntegerField(
                blank=True,
                help_text="You are told when their damage reaches this. You decide what happens then.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(1000000000),
                ],
                verbose_name="damage that they can take",
            ),
        ),
        migrations.AlterField(
            model_name="poison",
            name="application",
            field=models.CharField(
                choices=[
                    ("contact", "Contact"),
                    ("ingestion", "Ingestion"),
                    ("injection", "Injection"),
                ],
                help_text="How it must get into the body. Inhaling counts as ingestion.",
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="poison",
            name="disability",
            field=models.CharField(
                blank=True,
                help_text="The player sees this, such as “trembling hands”.",
                max_length=120,
            ),
        ),
        migrations.AlterField(
            model_name="poison",
            name="resisted_effect",
            field=models.CharField(
                blank=True,
                choices=[
                    ("stamina_damage", "Stamina Damage"),
                    ("death", "Death"),
                    ("minor_disability", "Minor Disability"),
                    ("major_disability", "Major Disability"),
                    ("paralysis", "Paralysis"),
                    ("unconsciousness", "Unconsciousness"),
                ],
                help_text="If this is empty, a successful Resist Poison Check negates the poison.",
                max_length=20,
                verbose_name="effect if resisted",
            ),
        ),
        migrations.AlterField(
            model_name="practice",
            name="work",
            field=models.CharField(
                choices=[
                    ("practises", "Practises it"),
                    ("both", "Practises and teaches it"),
                    ("teaches", "Only teaches it"),
                ],
                default="practises",
                help_text="An Individual who teaches it is a Profession Trainer.",
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="sentimentalitem",
            name="kind",
            field=models.CharField(
                choices=[("weapon", "Weapon"), ("armor", "Armor"), ("accessory", "Accessory")],
                default="weapon",
                help_text="A Weapon grows in three lines. Armor and Accessories grow in one.",
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="weapon",
            name="other",
            field=models.CharField(
                blank=True,
                help_text="Other restrictions. A Weapon must have all those that a profile lists.",
                max_length=120,
            ),
        ),
        migrations.AlterField(
            model_name="weapon",
            name="weapon_type",
            field=models.CharField(
                blank=True,
                help_text="Separate several with commas, here and below: Spear, Staff.",
                max_length=120,
                verbose_name="Weapon Type",
            ),
        ),
    ]
