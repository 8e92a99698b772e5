"""The product's own dice fall the same way on every run, so no test passes or fails by luck."""

from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pytest


def seeded_dice():
    return patch(
        "campaign.core.journal.dice.secrets", SimpleNamespace(randbelow=Random(0).randrange)
    )


@pytest.fixture(autouse=True)
def same_dice():
    with seeded_dice():
        yield
