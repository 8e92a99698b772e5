"""Which tests are `full`, and so left to `make test-full`. `make test` runs all the others."""

import pytest

# Each starts a program of its own, but for the survey, which uses every form.
SLOW_FIXTURES = {
    "chromium",
    "cluster",
    "front",
    "installation",
    "live_server",
    "shared_installation",
    "survey",
    "upgraded_once",
    "worker",
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    faults = config.rootpath / "tests/faults"
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames) or item.path.parent == faults:
            item.add_marker("full")
