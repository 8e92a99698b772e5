import pytest

from tests.prebuilt import built_once
from tests.standing.praise.delta import Delta


@pytest.fixture
@built_once
def delta(table):
    return Delta(table)
