import pytest
import time_machine
from django.core.management import call_command
from django.db import transaction

from tests.chance import seeded_dice
from tests.promises.controls.sources import marking
from tests.promises.controls.survey import Survey
from tests.promises.world import SAMPLES, World


@pytest.fixture(scope="package", params=SAMPLES)
def built(request, django_db_setup, django_db_blocker):
    """A sample is slow to build, so all the promises share one.

    It is committed, since PostgreSQL grows ever slower inside one long transaction.
    """
    with django_db_blocker.unblock():
        with transaction.atomic(), seeded_dice():
            world = World(SAMPLES[request.param])
        yield world
        call_command("flush", interactive=False, inhibit_post_migrate=True)


@pytest.fixture
def world(built, db):
    return built


@pytest.fixture
def survey(world, settings):
    """Each sample is surveyed once, for the tests of its forms and buttons to share."""
    settings.OPEN_SIGNUP = True
    # The clock stands still, or players would drift away and domains fall asleep meanwhile.
    with marking(), time_machine.travel(world.built_at, tick=False):
        if not hasattr(world, "survey"):
            world.survey = Survey(world)
        yield world.survey
