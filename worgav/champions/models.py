from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.bounds import between
from campaign.core.rows.models import NAME_LENGTH, GameRow, NamedRow, unique_name
from rules.worgav.abilities import Abilities, Ability
from rules.worgav.faith import MOST_NODES, USUAL_NODES
from rules.worgav.skills import Skill

MOST_XP = 10**9
MOST_ALIASES = 20


class Champion(GameRow):
    """The Worgav sheet of a character. URLs and the API address it by the character's key."""

    character = models.OneToOneField(Character, models.DO_NOTHING, related_name="champion")
    charisma = models.SmallIntegerField()
    dexterity = models.SmallIntegerField()
    endurance = models.SmallIntegerField()
    intelligence = models.SmallIntegerField()
    luck = models.SmallIntegerField()
    power = models.SmallIntegerField()
    # Has the peculiarity that lets one ability reach 12. The book does not say which it is.
    gifted = models.BooleanField(default=False)
    # The node load that a roll uses unless it names another.
    nodes = models.SmallIntegerField(default=USUAL_NODES, validators=between(1, MOST_NODES))
    # XP that is banked and not yet spent. XP that is not yet banked is stored on each roll.
    xp = models.BigIntegerField(default=0)
    # The percentage of skill that has come back since the Guardian took this host.
    recovered = models.SmallIntegerField(default=100)

    def __str__(self) -> str:
        return self.character.name

    @property
    def abilities(self) -> Abilities:
        return Abilities(*(getattr(self, ability) for ability in Ability))


class LearnedSkill(NamedRow):
    """A skill on one sheet. One that is lost is archived."""

    name_scope = ("character",)

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")
    abilities = models.CharField(max_length=len(Ability))
    level = models.SmallIntegerField()
    aliases = ArrayField(
        models.CharField(max_length=NAME_LENGTH), size=MOST_ALIASES, default=list, blank=True
    )
    attack = models.BooleanField(default=False)
    occult = models.BooleanField(default=False)

    class Meta(NamedRow.Meta):
        verbose_name = "skill"
        constraints = [unique_name("character")]

    @property
    def skill(self) -> Skill:
        return Skill(self.name, self.abilities, tuple(self.aliases), self.attack, self.occult)
