"""Every route, against a GM, two players, another campaign's GM and a stranger."""

import pytest
from django.test import Client

from campaign.core.campaigns.models import Campaign
from tests.promises.focus import wanted
from tests.promises.routes import CAMPAIGN_ROUTES, PARAMETER, ROUTES, reachable
from tests.promises.world import rolled_back

METHODS = ("get", "post", "patch", "delete")
# The quick suite tries only GET.
each_method = pytest.mark.parametrize(
    "methods", [METHODS[:1], pytest.param(METHODS[1:], marks=pytest.mark.full)], ids="-".join
)

# Opening a route is a decision, so each is named here.
OPEN_TO_ALL = {
    "api:docs",
    "api:schema",
    "first-account",
    "health",
    "join",
    "reset-password",
    "screen",
    "screen-picture",
    "screen-pushes",
    "sign-in",
    "sign-up",
}
# A browser may keep these, but asks again before it shows one.
PICTURE_FILES = {"api:picture-file", "known-picture", "picture-file"}
OF_WHAT_IS_KNOWN = {"known-map", "known-picture", "known-ties-around", "wiki-card", "wiki-page"}
OPEN_TO_PLAYERS = {
    "api:apply-renown-points",
    "api:apply-renown-points-preview",
    "api:augmentations",
    "api:augmentations-preview",
    "api:away",
    "api:campaign",
    "api:champion-log",
    "api:clone-lose",
    "api:clone-ship",
    "api:clone-ship-preview",
    "api:clones",
    "api:clones-preview",
    "api:course-quit",
    "api:courses",
    "api:courses-preview",
    "api:creation",
    "api:domain-allies",
    "api:domain-claim",
    "api:domain-command",
    "api:domain-end-order",
    "api:domain-forecast",
    "api:domain-forget",
    "api:domain-holding",
    "api:domain-orders",
    "api:domain-overview",
    "api:domain-quarters",
    "api:domain-read",
    "api:domain-recruit",
    "api:domain-recruit-preview",
    "api:domain-special-order",
    "api:domain-ticks",
    "api:gear",
    "api:gear-drop",
    "api:gear-preview",
    "api:host-leave",
    "api:host-leave-preview",
    "api:host-prospects",
    "api:host-take",
    "api:host-take-preview",
    "api:hub-draw",
    "api:hub-draw-preview",
    "api:jack-out",
    "api:known",
    "api:known-map",
    "api:known-maps",
    "api:known-page",
    "api:known-quest",
    "api:known-read",
    "api:known-ties",
    "api:known-timeline",
    "api:leave",
    "api:ledger",
    "api:levels",
    "api:levels-preview",
    "api:life",
    "api:me",
    "api:mission",
    "api:mission-assign",
    "api:mission-seal",
    "api:mission-step",
    "api:my-changes",
    "api:my-note",
    "api:my-notes",
    "api:my-requests",
    "api:own-description",
    "api:own-portrait",
    "api:own-portrait-remove",
    "api:party-feed",
    "api:peculiarities",
    "api:picture-file",
    "api:purse-pay",
    "api:purse-pay-preview",
    "api:reputation-story",
    "api:request-correct",
    "api:request-withdraw",
    "api:requests",
    "api:roll-again",
    "api:roll-answer",
    "api:roll-answer-preview",
    "api:roll-chain",
    "api:rolls",
    "api:rolls-preview",
    "api:search",
    "api:standing-story",
    "api:story-so-far",
    "api:tablet",
    "api:tablet-preview",
    "api:tell",
    "api:unit-attack",
    "api:unit-attack-preview",
    "api:unit-hold",
    "api:unit-rejoin",
    "api:unit-trial",
    "api:unit-trial-preview",
    "api:walk",
    "api:walk-preview",
    "api:what-i-know",
    "api:xp-spend",
    "api:xp-spend-preview",
    "apply-own-renown-points",
    "known-map",
    "known-maps",
    "known-names",
    "known-picture",
    "known-ties",
    "known-ties-around",
    "known-timeline",
    "leave",
    "looked",
    "manifest",
    "note-add",
    "note-edit",
    "note-remove",
    "notes",
    "own-champion-log",
    "own-champion-roll",
    "own-clone-lose",
    "own-clone-ship",
    "own-clones-store",
    "own-course-quit",
    "own-create",
    "own-description",
    "own-domain",
    "own-domain-allies",
    "own-domain-claim",
    "own-domain-command",
    "own-domain-end-order",
    "own-domain-forecast",
    "own-domain-forget",
    "own-domain-holding",
    "own-domain-orders",
    "own-domain-quarters",
    "own-domain-read",
    "own-domain-recruit",
    "own-domain-special-order",
    "own-domain-ticks",
    "own-gear",
    "own-gear-augment",
    "own-gear-buy",
    "own-gear-drop",
    "own-growth",
    "own-host",
    "own-host-leave",
    "own-host-take",
    "own-hub-draw",
    "own-jack-out",
    "own-ledger",
    "own-life",
    "own-mission-assign",
    "own-mission-edit",
    "own-mission-seal",
    "own-mission-step",
    "own-missions-ended",
    "own-peculiarity",
    "own-portrait",
    "own-portrait-remove",
    "own-purse-pay",
    "own-request-ask",
    "own-request-correct",
    "own-request-withdraw",
    "own-roll",
    "own-roll-again",
    "own-roll-answer",
    "own-roll-chain",
    "own-school-apply",
    "own-skill-raise",
    "own-tablet",
    "own-unit-attack",
    "own-unit-hold",
    "own-unit-rejoin",
    "own-unit-trial",
    "own-walk",
    "own-xp-spend",
    "play",
    "play-me",
    "play-story",
    "play-world",
    "pushes",
    "reputation-story",
    "standing-story",
    "step-away",
    "story-so-far",
    "tell",
    "tell-of-clock",
    "what-i-know",
    "wiki",
    "wiki-card",
    "wiki-page",
    "wiki-read",
    "wiki-search",
}


def serial(world):
    return Campaign.objects.get(id=world.campaign.id).serial


def test_only_the_listed_routes_are_open_to_players():
    assert {route.name for route in CAMPAIGN_ROUTES if route.for_players} == OPEN_TO_PLAYERS


@pytest.mark.full
def test_every_route_has_something_to_answer_in_its_games_sample(world, routes):
    covered = [r for r in routes if world.covers(r.game) and wanted(r.name)]
    assert [route.name for route in covered if not route.path(world)] == []


@pytest.mark.full
def test_every_page_opens_for_whom_it_is_meant(world, routes):
    for route, path in reachable(world, routes):
        owner = route.owner(world)
        for person in [owner, world.co_gm] if owner is world.gm else [owner]:
            response = route.call(person, "get", path)
            assert response.status_code in (200, 204, 302, 403, 405), route.name
            caching = "private, no-cache" if route.name in PICTURE_FILES else "no-store"
            assert response["Cache-Control"] == caching, route.name


@pytest.mark.full
@each_method
def test_outsiders_and_players_get_the_same_404_as_for_what_does_not_exist(world, routes, methods):
    before = serial(world)
    for route, path in reachable(world, routes):
        shut_out = [world.other_gm, world.stranger]
        if not route.for_players:
            shut_out += world.players
        nowhere = path.replace(world.campaign.id, "z" * 12)
        absent = route.call(world.stranger, "get", nowhere).content
        for person in shut_out:
            for method in methods:
                response = route.call(person, method, path)
                assert (response.status_code, response.content) == (404, absent), route.name
    assert serial(world) == before


@each_method
def test_a_player_cannot_reach_what_is_another_players(world, routes, methods):
    known = {row["id"] for row in world.other_player.api.rows("me/known/", limit=1_000)}
    pages = [world.other_player.api.get(f"me/known/{key}/").json() for key in known]
    known |= {picture["id"] for page in pages for picture in page["pictures"]}
    for route, path in reachable(world, routes):
        if route.name in OF_WHAT_IS_KNOWN and path.split("/")[-2] in known:
            continue  # both know it
        if route.pattern.startswith("/play/") and len(PARAMETER.findall(route.pattern)) > 1:
            for method in methods:
                with rolled_back():
                    status = route.call(world.other_player, method, path).status_code
                assert status in (404, 405), route.name


@pytest.mark.full
@each_method
def test_another_campaigns_keys_find_nothing_in_ones_own(world, routes, methods):
    own = world.other_gm.user.seats.get().campaign_id
    for route, path in reachable(world, routes):
        if route.pattern.count("<key:") > 1:
            for method in methods:
                response = route.call(world.other_gm, method, path.replace(world.campaign.id, own))
                # A form or body that is checked first may be refused first.
                assert response.status_code in (302, 400, 404, 405), route.name
    assert Campaign.objects.get(id=own).serial == 1


@each_method
def test_nobody_gets_in_without_signing_in(world, methods):
    client = Client()
    for route in ROUTES:
        if route.name not in OPEN_TO_ALL and wanted(route.name):
            path = route.path(world) if route.in_campaign else None
            path = path or PARAMETER.sub("2" * 12, route.pattern)
            for method in methods:
                response = getattr(client, method)(path)
                sent_away = "sign-in" in response.get("Location", "")
                assert sent_away or response.status_code in (401, 405), route.name


@pytest.mark.full
def test_a_read_only_token_changes_nothing(world, routes):
    reader = world.gm.token(read_only=True).client
    before = serial(world)
    for route, path in reachable(world, routes):
        if route.is_api and not route.name.endswith("-preview"):
            for method in METHODS[1:]:
                assert getattr(reader, method)(path).status_code == 403, route.name
    assert serial(world) == before
