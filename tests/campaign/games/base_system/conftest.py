import pytest

from campaign.games.base_system.vitals.services import set_pools
from tests.prebuilt import built_once


@pytest.fixture
@built_once
def api(table):
    """The GM's, at a table where Mara and Pike have 20 Stamina and 10 Critical Points."""
    for who in (table.mara, table.pike):
        set_pools(table.gm.actor, who=who, stamina=20, critical=10)
    return table.gm.api


@pytest.fixture
def mara(table):
    """What her player knows now."""
    return lambda: table.player.knows()["characters"][0]
