import pytest

from rules.worgav.abilities import Ability
from tests.prebuilt import built_once
from tests.worgav.realm import settle
from worgav.champions.services import add_skill, enter_champion
from worgav.domains.supply.services import allocate


@pytest.fixture
@built_once
def squad(table):
    return enlisted(table)


def enlisted(table):
    """Mara is the book's sniper, at BM 21. Dov has a supernatural Power of 10."""
    for character, scores in ((table.mara, (4, 7, 6, 8, 7, 5)), (table.dov, (5, 3, 4, 6, 6, 10))):
        sheet = {ability.value: score for ability, score in zip(Ability, scores, strict=True)}
        enter_champion(table.gm.actor, character=character, **sheet)
    add_skill(table.gm.actor, character=table.mara, name="Sniper Shot", level=0)
    return table


@pytest.fixture
@built_once
def realm(squad):
    return settle(squad)


@pytest.fixture
@built_once
def hub(realm):
    """It has authorized the Fort, and has ten of each kind of cargo."""
    key = realm.add("hubs", "Halcyon", authorized=[realm.fort])
    allocate(realm.gm.actor, hub=key, life_support=10, combat_gear=10, mission_supplies=10)
    return key
