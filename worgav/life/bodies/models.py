from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.bounds import between, one_of
from campaign.core.rows.models import NAME_LENGTH, GameRow
from rules.worgav.bodies import (
    HEAVIEST,
    KILOGRAM,
    MOST_FRAGILE,
    STANDARD_HUMAN,
    BaseMode,
    Build,
    Frame,
    Harm,
    Vitality,
)

# Room for the number that tells one of a group from the next.
NUMBERED_LENGTH = NAME_LENGTH + 10


def _grams(least: int = 0, usual: int = 0) -> models.BigIntegerField[int, int]:
    return models.BigIntegerField(default=usual, validators=between(least, HEAVIEST * KILOGRAM))


class Body(GameRow):
    """A person or thing that can be harmed. Its mass and its burdens are in grams.

    A Champion has one from its first fight or wound, until its Guardian leaves that host. The field
    is not called `character`, since others in a fight see a change here.
    """

    champion = models.OneToOneField(
        Character, models.DO_NOTHING, null=True, blank=True, related_name="+"
    )
    name = models.CharField(max_length=NUMBERED_LENGTH)
    mass = _grams(1, STANDARD_HUMAN)
    fragility = models.IntegerField(
        default=Build.PERSON.fragility, validators=between(1, MOST_FRAGILE)
    )
    # Empty for the living.
    base = models.CharField(max_length=8, choices=one_of(BaseMode), blank=True)
    real = _grams()
    shock = _grams()
    fear = _grams()
    confusion = _grams()
    fatigue = _grams()
    state = models.CharField(max_length=4, choices=one_of(Vitality), default=Vitality.UP.value)
    # True while it is in an encounter. Only that encounter may then harm it.
    engaged = models.BooleanField(default=False)
    # True once that encounter has begun. It then does not heal as days pass.
    embattled = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name

    @property
    def frame(self) -> Frame:
        harm = Harm(self.real, self.shock, self.fear, self.confusion, self.fatigue)
        base = BaseMode(self.base) if self.base else None
        return Frame(self.mass, self.fragility, base, harm, Vitality(self.state))

    def become(self, frame: Frame) -> None:
        self.real, self.shock, self.fear, self.confusion, self.fatigue = frame.harm
        self.state = frame.state.value
