from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaign.core.characters.models import Character
from campaign.core.refusals import Invalid
from campaign.core.rows.bounds import between, one_of
from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH, GameRow
from rules.labels import Labelled
from rules.worgav.abilities import HIGHEST, LOWEST, Ability
from rules.worgav.actions import Outcome
from rules.worgav.bodies import Vitality, check_grams
from rules.worgav.combat import (
    MOST_MOMENTUM,
    InitiativeMethod,
    Nerve,
    Stance,
    Trial,
    check_momentum,
    check_weapon,
)
from rules.worgav.faith import HIGHEST_FACTOR
from rules.worgav.hazards import (
    FARTHEST,
    LEAST_CUT,
    LP50,
    MOST_CUT,
    HazardLayer,
    check_severity,
    check_tnt,
)
from rules.worgav.skills import HIGHEST_LEVEL
from worgav.domains.models import Holding
from worgav.life.bodies.models import NUMBERED_LENGTH, Body

USUAL_TITLE = "A fight"
MOST_UNITS = 200
MOST_HAZARDS = 50
MOST_ROUNDS = 10_000
# Far more than any fight comes to, for the numbers that only count up.
_COUNTLESS = 10**9
_MOST_HYPE = 100

# The phases of a round, by number.
PHASES = ("Initiative", "Hazards", "NPCs", "Players", "End of round")
INITIATIVE, HAZARDS, NPCS, PLAYERS, UPKEEP = range(len(PHASES))


class Allegiance(Labelled):
    FOE = "foe"
    ALLY = "ally"
    NEUTRAL = "neutral"


ENEMIES: dict[str, str] = {Allegiance.ALLY: Allegiance.FOE, Allegiance.FOE: Allegiance.ALLY}


class Fog(Labelled):
    SEEN = "seen"
    # Recon can spot it, which lasts until the round ends.
    CONCEALED = "concealed"
    SPOTTED = "spotted"
    # Only the GM, or its own attack, gives it away.
    HIDDEN = "hidden"


def _between(lowest: int, highest: int, default: int = 0) -> models.IntegerField[int, int]:
    return models.IntegerField(default=default, validators=between(lowest, highest))


class Encounter(GameRow):
    name = models.CharField(max_length=NAME_LENGTH)
    # The title that players read. It is empty only in old encounters, which showed them `name`.
    known_as = models.CharField(max_length=NAME_LENGTH, blank=True)
    method = models.CharField(max_length=8, choices=one_of(InitiativeMethod))
    opposed = models.BooleanField(default=False)
    # The GM rolls real dice, so Tablekeep rolls for an NPC only when asked to.
    own_dice = models.BooleanField(default=False)
    # Until round 1 it is being prepared, and no player knows of it.
    round = _between(0, _COUNTLESS)
    # The phase that is to be played next.
    phase = _between(INITIATIVE, UPKEEP, default=INITIATIVE)
    ended = models.BooleanField(default=False)
    # The latest of what the players have witnessed, oldest first.
    told = ArrayField(models.TextField(), default=list, blank=True)

    def __str__(self) -> str:
        return self.name

    @property
    def title(self) -> str:
        return self.known_as or self.name


class Unit(GameRow):
    """One body's part in one encounter."""

    encounter = models.ForeignKey(Encounter, models.DO_NOTHING, related_name="+")
    body = models.ForeignKey(Body, models.DO_NOTHING, related_name="+")
    champion = models.ForeignKey(
        Character, models.DO_NOTHING, null=True, blank=True, related_name="+"
    )
    holding = models.ForeignKey(Holding, models.DO_NOTHING, null=True, blank=True, related_name="+")
    # What it is called in this fight, where that is not its body's name.
    known_as = models.CharField(max_length=NUMBERED_LENGTH, blank=True)
    # One of the party, whose turn the tracker waits for.
    played = models.BooleanField(default=False)
    # False for a thing that only stands there.
    acts = models.BooleanField(default=True)
    side = models.CharField(max_length=7, choices=one_of(Allegiance))
    fog = models.CharField(max_length=9, choices=one_of(Fog), default=Fog.SEEN.value)
    # C, D, E, I, L and P, and the level of its attack. A Champion's are on its sheet.
    scores = ArrayField(
        models.SmallIntegerField(validators=between(LOWEST, HIGHEST)), default=list, blank=True
    )
    level = _between(0, HIGHEST_LEVEL)
    position = _between(-FARTHEST, FARTHEST)
    speed = _between(-FARTHEST, FARTHEST)
    # The kilograms of TNT that it is worth when it is destroyed.
    tnt = models.SmallIntegerField(null=True, blank=True)

    # Its attack, as it was last made or ordered.
    target = models.ForeignKey("self", models.DO_NOTHING, null=True, blank=True, related_name="+")
    skill = models.CharField(max_length=NAME_LENGTH)
    factor = models.FloatField(null=True, blank=True, validators=between(0, HIGHEST_FACTOR))
    weapon = models.CharField(max_length=NAME_LENGTH, blank=True)
    # The GM's own damage. With neither, the weapon's class decides.
    scale = models.IntegerField(null=True, blank=True)
    grams = models.FloatField(null=True, blank=True)

    momentum = models.SmallIntegerField(default=0)
    # HYPE for this round, and for the next.
    bonus = _between(-_MOST_HYPE, _MOST_HYPE)
    promised = _between(-MOST_MOMENTUM, MOST_MOMENTUM)
    stance = models.CharField(max_length=9, choices=one_of(Stance), default=Stance.FIGHTING.value)
    stunned = models.BooleanField(default=False)
    cut = _between(0, MOST_CUT)
    rounds_away = _between(0, _COUNTLESS)
    # How many times in a row it has fumbled. A Champion's streak comes from its log.
    streak = _between(0, _COUNTLESS)

    # This round's initiative. One that joins late has none until the next.
    outcome = models.CharField(max_length=4, choices=one_of(Outcome), blank=True)
    snake = models.FloatField(default=0)
    acted = models.BooleanField(default=False)
    # The trials that it has yet to roll.
    owed = ArrayField(
        models.CharField(max_length=14, choices=one_of(Trial)), default=list, blank=True
    )
    # A category 10 that the GM has yet to rule on.
    catastrophe = models.BooleanField(default=False)
    last_roll = models.CharField(max_length=LINE_LENGTH, blank=True)

    def __str__(self) -> str:
        """The name that players know, so that no message can give away its true name."""
        return self.known_as or self.body.name

    def clean(self) -> None:
        if len(self.scores) != (0 if self.champion_id else len(Ability)):
            raise Invalid("A unit needs six ability scores, or a Champion's sheet.", "scores")
        check_momentum(self.momentum)
        check_weapon(self.scale, self.grams)
        check_tnt(self.tnt)

    @property
    def hype(self) -> int:
        return self.momentum + self.bonus

    @property
    def nerve(self) -> Nerve:
        return Nerve(self.momentum, self.promised, Stance(self.stance), self.stunned, self.cut)

    def feel(self, nerve: Nerve) -> None:
        self.momentum, self.promised, self.cut = nerve.momentum, nerve.promised, nerve.cut
        self.stunned = nerve.stunned
        self.take(nerve.stance)

    def take(self, stance: Stance) -> None:
        if stance != self.stance:
            self.stance, self.rounds_away = stance.value, 0

    @property
    def present(self) -> bool:
        """Whether it can still be harmed. A host that its Guardian has left cannot."""
        deserted = self.champion_id and not self.body.champion_id
        return not (deserted or self.stance == Stance.GONE or self.body.state == Vitality.DEAD)

    @property
    def standing(self) -> bool:
        return self.present and self.body.state == Vitality.UP

    @property
    def fighting(self) -> bool:
        return self.acts and self.standing and self.stance == Stance.FIGHTING

    @property
    def able(self) -> bool:
        return self.fighting and not (self.stunned or self.catastrophe)

    @property
    def may_rejoin(self) -> bool:
        return self.standing and self.stance == Stance.WITHDRAWN and self.rounds_away > 0

    @property
    def in_view(self) -> bool:
        """Whether the players know of it now."""
        friendly = self.side == Allegiance.ALLY and self.fog != Fog.HIDDEN
        seen = friendly or self.fog in (Fog.SEEN, Fog.SPOTTED)
        return self.played or (seen and self.stance != Stance.GONE)


class Hazard(GameRow):
    """A harmful zone, or a timer or missile that will become one."""

    encounter = models.ForeignKey(Encounter, models.DO_NOTHING, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH)
    layer = models.CharField(max_length=12, choices=one_of(HazardLayer))
    # Its dose is that of its TNT, or else its grams, or else its severity.
    severity = models.SmallIntegerField(default=LP50)
    grams = models.FloatField(null=True, blank=True)
    tnt = models.SmallIntegerField(null=True, blank=True)
    cut = _between(LEAST_CUT, MOST_CUT, default=50)
    position = _between(-FARTHEST, FARTHEST)
    speed = _between(-FARTHEST, FARTHEST)
    radius = _between(0, FARTHEST, default=5)
    spread = _between(0, FARTHEST)
    # In flight. It goes off at its target, or with none at the first unit in its path.
    missile = models.BooleanField(default=False)
    target = models.ForeignKey(Unit, models.DO_NOTHING, null=True, blank=True, related_name="+")
    # The rounds that it waits, and then lasts. With no `rounds` it lasts until it is ended.
    fuse = _between(0, MOST_ROUNDS)
    rounds = models.IntegerField(null=True, blank=True, validators=between(0, MOST_ROUNDS))
    hidden = models.BooleanField(default=False)
    # What the players sense as it goes off, even if they cannot see it.
    signal = models.CharField(max_length=LINE_LENGTH, blank=True)
    active = models.BooleanField(default=False)
    over = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        check_severity(self.severity)
        check_tnt(self.tnt)
        if self.grams is not None:
            check_grams(self.grams)
        if self.missile and not self.speed:
            raise Invalid("A missile needs a speed.", "speed")
        if self.rounds == 0 and not self.over:
            raise Invalid("A hazard with no rounds left is over.", "rounds")
