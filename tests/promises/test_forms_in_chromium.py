"""Every form and button that the survey found is operated in Chromium, as a person would.

It is filled in, the page refreshes, and it is tapped twice. `controls/operating.py` has the steps.
"""

import re

import pytest
from playwright.sync_api import expect

from campaign.core.lists.listing import LISTINGS
from tests.promises.controls.effects import Effects
from tests.promises.controls.operating import Operator
from tests.promises.controls.server import serving
from tests.promises.controls.survey import Visit, cookies_of

SHARES = 4
OF_A_LIST = re.compile(rf"^({'|'.join(LISTINGS)})(-\w+)? ")


def distinct(survey):
    """All lists have the same search, Archive and "Add, then another", so one stands for all."""
    found = {}
    for name, use in survey.uses.items():
        if use.form and use.route == "drop-pictures":
            continue  # it has no button with scripts on: see tests/browser/test_pictures.py
        has_its_own_fields = use.source.startswith("gm/action.html")
        found.setdefault(name if has_its_own_fields else OF_A_LIST.sub(r"list\2 ", name), use)
    return list(found.values())


@pytest.fixture
def operator(survey, world, window):
    with serving() as server:
        page = window(server.url, reduced_motion="reduce")
        yield Operator(world, server, page)
        page.close()


@pytest.mark.parametrize("share", range(SHARES))
def test_every_control_works(survey, operator, share):
    faults = {use.name: operator.fault_in(use) for use in distinct(survey)[share::SHARES]}
    found = [f"{name} at {fault}" for name, fault in faults.items() if fault]
    assert found == [], "\n".join(found)


def test_a_picker_creates_a_new_name_once(survey, operator, world):
    """Every picker draws the same button, and the quick test checks that each has it."""
    with operator.at(Visit((), "GM", cookies_of(world.gm.web), world.url("individuals-add"))):
        with operator.server.lock:
            effects = Effects(world, "on-the-spot")
        box = operator.page.locator('.picker input[name="affiliation"]')
        box.fill("The Quillons")
        operator.hands.settle()
        operator.hands.tap_twice(operator.page.locator("[data-add]"), 0.1)
        expect(operator.page.locator("[data-add]")).to_have_count(0)
        expect(box).to_have_value("The Quillons")
        with operator.server.lock:
            assert effects.kinds() == ["list.add"]
