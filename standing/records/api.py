from collections.abc import Iterator
from datetime import datetime
from typing import Any, TypedDict

from django.db.models import Case, F, Q, QuerySet, When
from django.db.models.fields.json import KT
from django.urls import path
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, CampaignEndpoint, action_paths
from campaign.api.paging import ModelPages, Paged, PageQuery, PairQuery
from campaign.api.parsing import Key
from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.characters.queries import party
from campaign.core.rows.keys import key_column, key_of
from campaign.world.cast.models import CastMember, Kind
from campaign.world.cast.queries import holders
from rules.standing.attitude import Attitude, attitude
from rules.standing.tiers import Tier
from standing.records import queries, services
from standing.records.house_rules import CAPS
from standing.records.models import Pin

# A row's position is its character's serial times this, plus its target's.
_SPAN = 2**31


class StandingRow(TypedDict):
    character: str
    target: str
    name: str
    tier: Tier
    score: int | None
    cap: int | None
    attitude: Attitude


class StandingList(Paged, CampaignEndpoint):
    """A row for each character with each Affiliation and each Individual who is in none."""

    game = Game.CODEX
    query = PairQuery
    shape = StandingRow

    def page(self, cursor: int | None, count: int, **filters: Any) -> Iterator[tuple[int, Any]]:
        characters, targets = party(self.campaign), holders(self.campaign).order_by("serial")
        if key := filters.get("character"):
            characters = characters.filter(id=row_in(self.campaign, Character, key).id)
        if key := filters.get("target"):
            targets = targets.filter(id=row_in(self.campaign, CastMember, key).holder_id)
        first, after = divmod(cursor or 0, _SPAN)
        columns = targets.values_list("serial", "id", "name", "kind", "dead")
        opening = list(columns[:count])
        resumed = list(columns.filter(serial__gt=after)[:count]) if cursor else opening
        pairs = [
            (serial, character, target)
            for serial, character in characters.filter(serial__gte=first).values_list(
                "serial", "id"
            )
            for target in (resumed if serial == first else opening)
        ][:count]

        caps = CAPS.of(self.campaign)
        standings = queries.Standings({p[1] for p in pairs}, {p[2][1] for p in pairs})
        for serial, character, (place, target, name, kind, dead) in pairs:
            standing = standings[character, target]
            row = StandingRow(
                character=key_of(character),
                target=key_of(target),
                name=name,
                tier=standing.tier,
                score=standing.shown_score,
                cap=caps.of(standing.tier),
                attitude=attitude(standing.tier, affiliation=kind == Kind.AFFILIATION, dead=dead),
            )
            yield serial * _SPAN + place, row


class HistoryRow(TypedDict):
    entry: str
    at: datetime
    summary: str
    tier: Tier
    score: int | None


class HistoryQuery(PageQuery):
    character = Key()
    target = Key()
    own = serializers.BooleanField(
        default=False, help_text="For a member: the record from before they joined."
    )


class History(Paged, CampaignEndpoint):
    """The changes to one record, newest first. Undone changes are left out."""

    game = Game.CODEX
    query = HistoryQuery
    shape = HistoryRow
    position = "-serial"
    computed = {
        "entry": key_column("entry"),
        "at": "entry__at",
        "summary": "entry__summary",
        "tier": KT("after__tier"),
        "score": Case(When(~Q(after__tier=Tier.HATED), then=F("after__score"))),
    }

    def rows(self, **filters: Any) -> QuerySet[Any]:
        character = row_in(self.campaign, Character, filters["character"])
        target = row_in(self.campaign, CastMember, filters["target"])
        return queries.history((character.id, target.id if filters["own"] else target.holder_id))


class Pins(ModelPages, ActionEndpoint):
    """The targets that are pinned to the Table."""

    service = services.pin_target
    model = Pin


campaign_urls = [
    path("standing/", StandingList.as_view(), name="standing"),
    path("standing/history/", History.as_view(), name="standing-history"),
    *action_paths("standing/pins/", Pins, "pins", preview=False),
]
