from typing import Any, Literal, TypedDict

from django.urls import path

from campaign.api.endpoints import CampaignEndpoint, Lookup
from campaign.api.paging import Paged
from campaign.api.parsing import Key, OneOf, StrictSerializer
from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.characters.queries import the_party
from campaign.core.rows.keys import key_of
from campaign.world.cast.models import CastMember
from rules.standing.prospects import Fall, Leg
from rules.standing.tiers import Level, Tier
from standing.awards.prospects import queries
from standing.records.queries import cells


class PlannedAct(TypedDict):
    kind: Literal["gift", "quest"]
    id: str
    name: str
    target: str
    points: int
    times: int


class PlannedLeg(TypedDict):
    to: Tier
    needs: int
    acts: list[PlannedAct]
    short: int
    discarded: int


class SmallestLoss(TypedDict):
    points: int
    level: Level | None


class WhatItWouldTake(TypedDict):
    tier: Tier
    score: int | None
    goal: Tier | None
    to_next: int | None
    to_goal: int | None
    plan: list[PlannedLeg]
    hostile: SmallestLoss | None
    hated: SmallestLoss | None


class ProspectQuery(StrictSerializer):
    character = Key()
    target = Key()
    goal = OneOf(Tier, required=False, help_text="The next tier by default.")


class Prospects(Lookup):
    """How to reach a higher tier, and the smallest losses that would reach Disliked and Hated.

    A figure is null if the record cannot rise, or is already that low.
    """

    game = Game.CODEX
    query = ProspectQuery

    def look_up(self, character: str, target: str, goal: Tier | None = None) -> WhatItWouldTake:
        who = row_in(self.campaign, Character, character)
        whom = row_in(self.campaign, CastMember, target)
        ((cell,),) = cells(self.campaign, [who], [whom.affiliation or whom])
        found = queries.prospect(self.campaign, cell, goal)
        return WhatItWouldTake(
            tier=cell.standing.tier,
            score=cell.standing.shown_score,
            goal=found.goal,
            to_next=found.to_next,
            to_goal=found.to_goal,
            plan=[_leg(found, leg) for leg in found.legs],
            hostile=_loss(found.hostile),
            hated=_loss(found.hated),
        )


def _leg(found: queries.Prospect, leg: Leg) -> PlannedLeg:
    acts = [
        PlannedAct(
            kind="gift" if means.repeats else "quest",
            id=means.key,
            name=found.sources[means.key].name,
            target=key_of(found.sources[means.key].target_id or ""),
            points=means.points,
            times=times,
        )
        for means, times in leg.acts
    ]
    return PlannedLeg(
        to=leg.to, needs=leg.needs, acts=acts, short=leg.short, discarded=leg.discarded
    )


def _loss(fall: Fall | None) -> SmallestLoss | None:
    return SmallestLoss(points=fall.points, level=fall.level) if fall else None


class BrinkRow(TypedDict):
    target: str
    name: str
    characters: list[str]


class Brink(Paged, CampaignEndpoint):
    """Each target that would hate some of the characters after one more Negligent act."""

    game = Game.CODEX
    shape = BrinkRow

    def page(self, cursor: int | None, count: int, **filters: Any) -> list[tuple[int, Any]]:
        records, characters = queries.on_the_brink(self.campaign), the_party(self.campaign)
        ids = {holder for _, holder in records}
        holders = CastMember.objects.filter(id__in=ids, serial__gt=cursor or 0).order_by("serial")
        page = []
        for holder in holders[:count]:
            near = [c.key for c in characters if (c.id, holder.id) in records]
            page.append(
                (holder.serial, BrinkRow(target=holder.key, name=holder.name, characters=near))
            )
        return page


campaign_urls = [
    path("standing/prospects/", Prospects.as_view(), name="prospects"),
    path("standing/brink/", Brink.as_view(), name="brink"),
]
