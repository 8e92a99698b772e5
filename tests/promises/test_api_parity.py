"""Whatever a GM or a player can do or read in the browser, they can through the API."""

import re
from dataclasses import astuple

import pytest
from django.db import connection

from campaign.core.campaigns.models import Game
from campaign.core.jobs.queue import JOB_KINDS
from campaign.core.journal.actions import ACTIONS
from tests.promises.focus import wanted
from tests.promises.reach import writes_of
from tests.promises.routes import ROUTES, reachable
from tests.promises.world import CAMPAIGN_MODELS

# A token comes of an account, so none can make one.
BROWSER_ONLY = {
    "campaign.people.accounts.services.create_account",
    "campaign.people.accounts.services.create_first_account",
    "campaign.people.invites.services.sign_up_by_invite",
}
# A page that both sides share draws this form for the GM alone, and it posts to a GM's route.
DRAWN_FOR_THE_GM = {"roll.rule"}
# Writes that take no `Idempotency-Key`, because a repeat changes nothing as it is.
SAFE_TO_REPEAT = {
    "api:accept-invite",
    "api:away",
    "api:delete",
    "api:domain-command",
    "api:domain-read",
    "api:known-read",
    "api:leave",
    "api:my-note",
    "api:retry-jobs",
    "api:screen-link",
    "api:screen-links",  # a second link of that name is refused
    "api:take-back",
    "api:token",
    "api:unshare-note",
    "api:webhook",
}


def writes(routes):
    return set().union(*(writes_of(route.view) for route in routes))


def lacking(routes, *, player):
    """The writes that this role has in the browser alone."""
    theirs = [route for route in routes if not player or route.for_players or not route.in_campaign]
    # Either side gets these back below, if the action is open to it.
    pages = writes(route for route in theirs if not route.is_api) - DRAWN_FOR_THE_GM
    # A page may choose its action as it runs, so every action counts but the worker's own.
    workers = {
        kind for work in JOB_KINDS.values() for part in astuple(work) for kind in writes_of(part)
    }
    pages |= {kind for kind, made in ACTIONS.items() if made.for_players or not player} - workers
    return pages - writes(route for route in theirs if route.is_api) - BROWSER_ONLY


def kinds_of_row_read(world, person, routes):
    tables = set()

    def note(execute, sql, *more):
        tables.update(re.findall(r'(?:FROM|JOIN) "?(\w+)', sql))
        return execute(sql, *more)

    found = reachable(world, routes)
    with connection.execute_wrapper(note):
        for route, path in found:
            route.call(person, "get", path)
    # Each sample reaches only the calls of the games that it covers.
    worgav = world.campaign.plays(Game.WORGAV)
    kinds = (m._meta for m in CAMPAIGN_MODELS if (m._meta.app_label == "worgav") == worgav)
    return {kind.model_name for kind in kinds if kind.db_table in tables}


@pytest.mark.parametrize("player", [False, True], ids=["gm", "player"])
def test_every_write_in_the_browser_has_a_call(player):
    assert set(filter(wanted, lacking(ROUTES, player=player))) == set()


def test_a_planted_gap_is_found():
    routes = [r for r in ROUTES if r.name not in {"api:leave", "api:token", "api:merges"}]
    routes = [route for route in routes if route.name != "api:merges-preview"]
    revoke = "campaign.people.tokens.services.revoke_token"
    assert lacking(routes, player=True) - lacking(ROUTES, player=True) == {"member.remove", revoke}
    assert lacking(routes, player=False) - lacking(ROUTES, player=False) == {"cast.merge", revoke}


@pytest.mark.full
@pytest.mark.parametrize("player", [False, True], ids=["gm", "player"])
def test_every_kind_of_row_that_a_page_reads_is_read_by_a_call(world, player):
    person = world.player if player else world.gm
    theirs = [route for route in ROUTES if route.in_campaign and (route.for_players or not player)]
    pages = kinds_of_row_read(world, person, [route for route in theirs if not route.is_api])
    calls = kinds_of_row_read(world, person, [route for route in theirs if route.is_api])
    assert pages
    assert set(filter(wanted, pages - calls)) == set()


def test_every_write_can_be_retried():
    def is_bare(view):
        call = view.cls(**view.initkwargs)
        return {"POST", "PATCH", "DELETE"} & {
            *call.allowed_methods
        } and call.writes > call.idempotent

    calls = [route for route in ROUTES if hasattr(route.view, "cls") and route.name != "api:docs"]
    assert {
        route.name for route in calls if wanted(route.name) and is_bare(route.view)
    } <= SAFE_TO_REPEAT
