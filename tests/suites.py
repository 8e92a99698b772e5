"""Which tests are `full`, and so left to `make test-full`. `make test` runs all the others."""

import pytest

# A browser, the real `tablekeep` command, a real worker, and the survey of every form.
SLOW_FIXTURES = {"chromium", "installation", "shared_installation", "worker", "survey"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    faults = config.rootpath / "tests/faults"
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames) or item.path.parent == faults:
            item.add_marker("full")
