"""Nothing is lost between the player's four tabs, and a browser keeps none of any page."""

import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from campaign.core.players.projection import filled
from campaign.world.app import tags
from tests.promises.routes import reachable
from tests.promises.watch import FORM_KEYS, SITE_ROUTES
from tests.promises.world import rolled_back


def test_no_section_needs_a_value_that_its_tab_does_not_project(world, monkeypatch):
    world.app(world.player)  # their first visit can wake a domain
    own = FORM_KEYS.sub(b"", world.app(world.player).encode())
    monkeypatch.setattr(tags, "filled", lambda view, only: filled(view))
    assert FORM_KEYS.sub(b"", world.app(world.player).encode()) == own


def cacheable(world, calls):
    """A picture may be kept, but is asked for again before it is shown. Nothing else may."""
    for route, path in calls:
        for person in (world.gm, world.player):
            for method in ("get", "post"):
                with rolled_back():
                    answer = route.call(person, method, path)
                is_file = answer.get("Content-Type", "").startswith(("image/", "application/pdf"))
                allowed = ("no-store", "private, no-cache") if is_file else ("no-store",)
                if answer.get("Cache-Control") not in allowed:
                    yield route.name


@pytest.mark.full
def test_no_answer_in_a_campaign_may_be_stored(world, routes):
    assert list(cacheable(world, reachable(world, routes))) == []


@pytest.mark.full
def test_no_answer_outside_a_campaign_may_be_stored(world):
    # Signing out would end the session that the other tests use.
    calls = [(route, route.pattern) for route in SITE_ROUTES if route.name != "sign-out"]
    assert list(cacheable(world, calls)) == []


def test_no_script_starts_a_service_worker_or_opens_a_cache():
    scripts = list(Path(finders.find("live.js")).parent.rglob("*.js"))
    assert len(scripts) > 10
    assert [s.name for s in scripts if re.search(r"serviceWorker|\bcaches\b", s.read_text())] == []
