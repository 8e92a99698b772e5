from collections.abc import Iterable
from hashlib import blake2b
from heapq import nsmallest
from typing import Any, TypedDict

from django.urls import path

from campaign.api.endpoints import ActionEndpoint, CampaignEndpoint, action_paths
from campaign.api.paging import ModelPages, Paged, PageQuery
from campaign.api.parsing import Key
from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.characters.queries import party
from campaign.core.rows.keys import key_of
from campaign.world.cast.models import CastMember
from rules.standing.praise import Cause, State
from standing.praise import services
from standing.praise.models import Suppression, Telling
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
    """A position for paging. Threshold states have no row, so a hash stands in for a serial."""
    return int.from_bytes(blake2b(" ".join(reason).encode(), digest_size=8).digest()) >> 1


class Suppressions(ModelPages, ActionEndpoint):
    """The causes that the GM has suppressed, whether or not they would apply now."""

    service = services.suppress_state
    model = Suppression
    shape = StateRow


class Tellings(ModelPages, ActionEndpoint):
    """What players have been told of states, word for word. Some may have ended since."""

    service = services.tell_state
    model = Telling


campaign_urls = [
    path("states/", StateList.as_view(), name="states"),
    *action_paths("states/endings/", services.end_state, "state-endings", preview=False),
    *action_paths("states/suppressions/", Suppressions, "state-suppressions", preview=False),
    *action_paths("states/tellings/", Tellings, "state-tellings", preview=False),
]
