from collections.abc import Iterable
from hashlib import blake2b
from heapq import nsmallest
from typing import Any, TypedDict

from django.db.models import QuerySet
from django.urls import path
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, CampaignEndpoint
from campaign.api.paging import Paged, PageQuery
from campaign.api.parsing import Key, Keys, OneOf, StrictSerializer
from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.characters.queries import party
from campaign.core.rows.keys import key_column, key_of
from campaign.world.cast.models import CastMember
from rules.standing.praise import Cause, State
from standing.praise import services
from standing.praise.models import Suppression, Telling, Told
from standing.praise.queries import Reason, States


class StateRow(TypedDict):
    character: str
    holder: str
    kind: State
    source: str
    cause: Cause


def state_row(reason: Reason) -> StateRow:
    return StateRow(
        character=key_of(reason.character),
        holder=key_of(reason.holder),
        kind=State(reason.kind),
        source=key_of(reason.source),
        cause=Cause(reason.cause),
    )


class StateQuery(PageQuery):
    character = Key(required=False)
    holder = Key(required=False)


class StateList(Paged, CampaignEndpoint):
    """A row for each cause of each active state. Those that members inherit are not listed."""

    game = Game.CODEX
    query = StateQuery
    shape = StateRow

    def page(self, cursor: int | None, count: int, **filters: Any) -> Iterable[tuple[int, Any]]:
        characters, holders = list(party(self.campaign).values_list("id", flat=True)), None
        if key := filters.get("character"):
            characters = [row_in(self.campaign, Character, key).id]
        if key := filters.get("holder"):
            holders = [row_in(self.campaign, CastMember, key).id]
        active = States(self.campaign, characters, holders).active
        placed = ((_position(reason), reason) for reason in active)
        later = (pair for pair in placed if cursor is None or pair[0] > cursor)
        return [(position, state_row(reason)) for position, reason in nsmallest(count, later)]


def _position(reason: Reason) -> int:
    """Threshold states have no serials. A digest stays put as other states come and go."""
    return int.from_bytes(blake2b(" ".join(reason).encode(), digest_size=8).digest()) >> 1


class EndBody(StrictSerializer):
    character = Key()
    holder = Key()
    kind = OneOf(State)
    source = Key()  # type: ignore[assignment]
    cause = OneOf(Cause, required=False)


class End(ActionEndpoint):
    service = services.end_state
    body = EndBody


class SuppressBody(EndBody):
    cause = OneOf(Cause)
    suppressed = serializers.BooleanField(required=False)


class Suppressions(Paged, ActionEndpoint):
    """The causes that count for nothing, whether or not they hold at present."""

    service = services.suppress_state
    body = SuppressBody
    query = StateQuery
    shape = StateRow
    computed = {name: key_column(name) for name in ("character", "holder", "source")}

    def rows(self, **keys: Any) -> QuerySet[Suppression]:
        return Suppression.objects.filter(campaign=self.campaign, **self.campaign.ids_of(keys))


class TellingRow(TypedDict):
    character: str
    holder: str
    kind: State
    name: str
    effect: str


class TellBody(StrictSerializer):
    characters = Keys()
    holder = Key()
    kind = OneOf(State)
    told = OneOf(Told)


class Tellings(Paged, ActionEndpoint):
    """What players have been told of states, word for word. Some may have ended since."""

    service = services.tell_state
    body = TellBody
    query = StateQuery
    shape = TellingRow
    computed = {name: key_column(name) for name in ("character", "holder")}

    def rows(self, **keys: Any) -> QuerySet[Telling]:
        return Telling.objects.filter(campaign=self.campaign, **self.campaign.ids_of(keys))


campaign_urls = [
    path("states/", StateList.as_view(), name="states"),
    path("states/endings/", End.as_view(), name="state-endings"),
    path("states/suppressions/", Suppressions.as_view(), name="state-suppressions"),
    path("states/tellings/", Tellings.as_view(), name="state-tellings"),
]
