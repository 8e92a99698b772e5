import fcntl
import pickle
import shelve
from functools import partial

import pytest
import time_machine

from campaign.ops.webhooks import transport
from tests.prebuilt import Template, every_row, replace_rows
from tests.promises.controls.sources import marking
from tests.promises.controls.survey import Survey
from tests.promises.moves import moves
from tests.promises.routes import CAMPAIGN_ROUTES
from tests.promises.world import SAMPLES, World


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory, worker_id):
    """The same folder for each process of this run."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


def template_of(sample, folder):
    """The first process that needs a sample builds it, and the others wait to read it."""
    with (folder / f"{sample}.template").open("ab+") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        file.seek(0)
        if saved := file.read():
            return pickle.loads(saved)
        template = Template(partial(World, SAMPLES[sample]))
        pickle.dump(template, file)
        return template


@pytest.fixture(scope="package", params=SAMPLES)
def built(request, shared_folder, django_db_setup, django_db_blocker):
    """A sample is committed, since PostgreSQL grows ever slower inside one long transaction."""
    # Finding a route's URL takes requests, so the processes share what they find.
    with django_db_blocker.unblock(), shelve.open(shared_folder / request.param) as paths:
        world = template_of(request.param, shared_folder).copy()
        world.paths = paths
        yield world
        replace_rows(every_row(), [])


@pytest.fixture
def world(built, db):
    return built


@pytest.fixture(autouse=True)
def nothing_is_sent(monkeypatch):
    """These tests make up addresses. Only a worker calls a webhook, and they start none."""
    monkeypatch.setattr(transport, "call", lambda *_: pytest.fail("A webhook was called."))


def for_each_feature(subjects):
    """A fixture that repeats a test for each group of features, so that cores can share it."""
    groups = {}
    for each in subjects:
        groups.setdefault("-".join(each.module.split(".")[:2]), []).append(each)
    return pytest.fixture(params=groups.values(), ids=list(groups))


@for_each_feature(CAMPAIGN_ROUTES)
def routes(request):
    return request.param


@for_each_feature(moves())
def own_moves(request, world):
    return [each for each in request.param if each.is_tried_in(world.sample)]


def pytest_collection_modifyitems(items):
    """Most features have something to try in only one of the samples."""

    def has_subjects(item):
        params = item.callspec.params if hasattr(item, "callspec") else {}
        group = params.get("routes") or params.get("own_moves")
        return not group or any(each.is_tried_in(params["built"]) for each in group)

    items[:] = filter(has_subjects, items)


@pytest.fixture
def survey(world, settings):
    """Each sample is surveyed once, for the tests of its forms and buttons to share."""
    settings.OPEN_SIGNUP = True
    # The clock stands still, or players would drift away and domains fall asleep meanwhile.
    with marking(), time_machine.travel(world.built_at, tick=False):
        if not hasattr(world, "survey"):
            world.survey = Survey(world)
        yield world.survey
