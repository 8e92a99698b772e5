"""The base classes of API endpoints. An endpoint's docstring and attributes make its schema."""

import re
from dataclasses import dataclass
from typing import Any, ClassVar, TypedDict

from django.urls import URLPattern, path
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaign.api.etags import tagged
from campaign.api.parsing import StrictSerializer, parse
from campaign.api.signatures import serializer_for
from campaign.core.accounts.models import Token, User
from campaign.core.campaigns.models import Campaign, Game, Seat
from campaign.core.campaigns.seating import note_activity, seat_at
from campaign.core.journal.actions import Action, Actor
from campaign.core.journal.models import Entry, Outcome
from campaign.core.players.learning import WhoLearns


class Written(TypedDict):
    entry: str


class Done(Written):
    summary: str
    outcomes: list[Outcome]


class Previewed(TypedDict):
    summary: str
    outcomes: list[Outcome]
    confirmations: dict[str, str]
    who_learns: WhoLearns


@dataclass(frozen=True)
class Perhaps:
    """Marks all the fields of a response's shape as optional."""

    perhaps: Any


class Endpoint(APIView):
    # A GET's parameters and response, and a write's body. A shape is a type or a serializer.
    query: ClassVar[type[StrictSerializer]] = StrictSerializer
    shape: ClassVar[Any] = None
    body: ClassVar[type[StrictSerializer]] = StrictSerializer
    # False where a POST changes nothing, so that a read-only token may make it.
    writes = True
    # Whether a write honours `Idempotency-Key`.
    idempotent = False
    # By method, the status and shape of each answer that is not a 200 with `shape`.
    responses: ClassVar[dict[str, dict[int, Any]]] = {}

    @property
    def token(self) -> Token:
        assert isinstance(self.request.auth, Token)
        return self.request.auth

    @property
    def user(self) -> User:
        return self.token.user

    @property
    def request_key(self) -> str:
        return self.request.headers.get("Idempotency-Key", "")

    def parsed_query(self) -> dict[str, Any]:
        return parse(self.query, self.request.query_params.dict())

    def body_for(self, method: str) -> type[StrictSerializer] | None:
        return None if self.body is StrictSerializer else self.body

    def answers(self, method: str) -> dict[int, Any]:
        """The shape of a successful response, by its status."""
        return self.responses.get(method, {200: self.shape})

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        final = super().finalize_response(request, response, *args, **kwargs)
        read = request.method in SAFE_METHODS and final.status_code == 200
        return tagged(request, final) if read else final


class CampaignEndpoint(Endpoint):
    """An endpoint within one campaign. Only GMs can use it, unless it is `for_players`."""

    idempotent = True
    # The status of a successful write. Use 202 if a background job finishes the work.
    created = 201
    for_players = False
    game: ClassVar[Game | None] = None
    seat: Seat
    campaign: Campaign

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.seat = seat_at(kwargs["campaign"], request.user, self.game, gm=not self.for_players)
        self.campaign = self.seat.campaign
        if self.writes and request.method not in SAFE_METHODS:
            note_activity(self.seat)

    @property
    def actor(self) -> Actor:
        return Actor.of(self.seat, self.request_key, preview=not self.writes)

    def answer(self, entry: Entry) -> Response:
        if self.for_players and not self.seat.is_gm:
            # Players never read the journal: they get only what the service chose to return.
            return Response(entry.result, 201 if self.writes else 200)
        told = {"summary": entry.summary, "outcomes": entry.outcomes, **entry.result}
        if self.writes:
            return Response({"entry": entry.key, **told}, self.created)
        asked = {"confirmations": entry.confirmations, "who_learns": entry.who_learns}
        return Response(told | asked)


class Lookup(CampaignEndpoint):
    """GET answers with what `look_up` returns. `shape` defaults to its return type."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.shape = cls.shape or cls.look_up.__annotations__["return"]

    def look_up(self, *args: Any, **kwargs: Any) -> Any:
        """Takes the URL's keys and the values of `query`, by name."""
        raise NotImplementedError

    def get(self, request: Request, campaign: str, **url: str) -> Response:
        return Response(self.look_up(**self.parsed_query(), **url))


class ActionEndpoint(CampaignEndpoint):
    """POST runs `service` on the body's fields and the URL's keys."""

    service: ClassVar[Action[...]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if service := vars(cls).get("service"):
            cls.game, cls.for_players = service.game, service.for_players

    def post(self, request: Request, campaign: str, **url: str) -> Response:
        return self.answer(self.service(self.actor, **parse(self.body, request.data), **url))

    def answers(self, method: str) -> dict[int, Any]:
        if method != "POST":
            return super().answers(method)
        result = self.service.service.__annotations__["return"]
        told: Any = Done if self.writes else Previewed
        # A player gets only the service's result. A preview that stops at a roll may lack it.
        if self.for_players:
            told = Perhaps(told)
        return (
            {self.created: (told, result)}
            if self.writes
            else {200: (told, result and Perhaps(result))}
        )


def action_paths(
    route: str, handler: Action[...] | type[ActionEndpoint], name: str, *, preview: bool = True
) -> list[URLPattern]:
    """Route an action and, under `preview/`, the same action rolled back.

    The body has the service's arguments, except those in the route. An endpoint class can set its
    own `body` instead.
    """
    base, service = (
        (ActionEndpoint, handler) if isinstance(handler, Action) else (handler, handler.service)
    )
    title = name.title().replace("-", "")
    body = base.body
    if body is StrictSerializer:
        body = serializer_for(service.service, f"{title}Body", without=re.findall(r"(\w+)>", route))
    declared = {"service": service, "body": body, "__doc__": base.__doc__}
    endpoint: type[ActionEndpoint] = type(title, (base,), declared)
    paths = [path(route, endpoint.as_view(), name=name)]
    if preview:
        rolled_back = endpoint.as_view(writes=False, http_method_names=["post"])
        paths.append(path(f"{route}preview/", rolled_back, name=f"{name}-preview"))
    return paths
