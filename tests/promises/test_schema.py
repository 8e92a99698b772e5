"""Schemathesis finds no server error, and no answer that departs from the schema."""

from collections import Counter

import pytest
import schemathesis
from django.test.client import ClientHandler
from schemathesis.checks import not_a_server_error
from schemathesis.errors import FailureGroup
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from campaign.api.endpoints import Endpoint
from tests.promises.cases import Requests
from tests.promises.focus import wanted
from tests.promises.routes import PARAMETER, ROUTES, reachable
from tests.promises.world import rolled_back

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
CALLS = [route for route in ROUTES if issubclass(getattr(route.view, "cls", object), Endpoint)]


@pytest.fixture(scope="module")
def schema():
    """Called in this process, by the handler of Django's client, which keeps the transaction."""
    handler = ClientHandler()

    def application(environ, start_response):
        response = handler(environ)
        start_response(f"{response.status_code} {response.reason_phrase}", list(response.items()))
        return [response.getvalue()]

    # Or most of its bad requests would only have a bad token.
    config = schemathesis.Config.from_dict({"generation": {"with-security-parameters": False}})
    return schemathesis.openapi.from_wsgi("/api/v1/schema/", application, config=config)


def departures(schema, world, person, routes, examples):
    """What went wrong, by operation, and how many operations had a success to check."""
    found, seen = {}, Counter()
    headers = {"Authorization": person.api.client.defaults["HTTP_AUTHORIZATION"]}
    for route, path in routes:
        operations = schema[PARAMETER.sub(r"{\1}", route.pattern)]
        for operation in operations.values():
            requests, statuses = Requests(world, person, route, path, operation), set()
            with rolled_back():
                for case in [requests.sensible(), *requests.generated(examples)]:
                    with rolled_back():
                        response = case.call(headers=headers)
                    statuses.add(response.status_code)
                    try:
                        case.validate_response(response, checks=CHECKS)
                    except FailureGroup as failure:
                        found[operation.label] = failure.message
            seen[min(statuses) < 300] += 1
    return found, seen


@pytest.mark.full
@pytest.mark.parametrize("player", [False, True], ids=["gm", "player"])
def test_every_call_keeps_to_the_schema(schema, world, player, pytestconfig):
    # The GM's calls are one 404 to a player, as the promise of access shows.
    routes = reachable(world, [r for r in CALLS if r.in_campaign and (r.for_players or not player)])
    if world.covers(None) and not player:
        outside = [route for route in CALLS if not route.in_campaign and wanted(route.name)]
        routes += [(route, PARAMETER.sub("2" * 12, route.pattern)) for route in outside]
    person = world.player if player else world.gm
    found, seen = departures(schema, world, person, routes, pytestconfig.getoption("examples"))
    assert not found, "\n".join(f"{label}\n{message}" for label, message in found.items())
    # Refusals alone would prove little. A narrowed run may well pick only such calls.
    assert seen[True] > (seen[False] if wanted("") else 0)
