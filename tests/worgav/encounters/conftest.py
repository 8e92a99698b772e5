import pytest

from tests.prebuilt import built_once
from tests.worgav.encounters.skirmish import Skirmish


@pytest.fixture
@built_once
def duel(squad):
    """Round 1, and Mara's turn. The raider, 20 m off, acts late."""
    fight = Skirmish(squad, [squad.mara])
    fight.add("Raider", position=20)
    fight.step("2 8")
    return fight
