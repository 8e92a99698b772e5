from collections.abc import Iterator
from typing import Any, TypedDict

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import OuterRef, QuerySet
from django.urls import path

from campaign.api.endpoints import ActionEndpoint, CampaignEndpoint, Lookup, action_paths
from campaign.api.paging import ModelPages, Paged, PageQuery
from campaign.api.parsing import Key, OneOf
from campaign.api.shapes import row_shape
from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.core.rows.keys import key_column
from rules.standing.witness import Scenario, TimeOfDay
from standing.deeds import heat, queries, services
from standing.deeds.consequences import add_consequence
from standing.deeds.models import Consequence, Course, Deed, Witness
from standing.deeds.queries import Status


class PlaceQuery(PageQuery):
    character = Key(required=False)
    location = Key(required=False)


class DeedQuery(PlaceQuery):
    status = OneOf(Status, required=False)


class Deeds(ModelPages, ActionEndpoint):
    """The witness log, newest first."""

    service = services.record_deed
    model = Deed
    query = DeedQuery
    shape = row_shape(Deed, id=str, witnesses=list[str], waiting=bool, revealed=bool)
    position = "-serial"
    computed = {
        "witnesses": ArraySubquery(
            Witness.objects.filter(deed=OuterRef("id"))
            .order_by("serial")
            .values_list(key_column("member"))
        ),
    }

    def rows(self, **filters: Any) -> QuerySet[Deed]:
        return queries.deeds(self.campaign, **filters)


class Remembered(TypedDict):
    scenario: Scenario | None
    time: TimeOfDay | None
    creatures: int | None


class SceneConditions(Lookup, ActionEndpoint):
    """The time and crowd that the form starts with: the last set, or else the last deed's."""

    service = services.set_conditions
    shape = Remembered

    def look_up(self) -> dict[str, Any]:
        row = queries.remembered(self.campaign, queries.last_deed(self.campaign))
        return {name: row and getattr(row, name) for name in Remembered.__annotations__}


class HeatRow(TypedDict):
    location: str
    character: str
    deed_type: str
    deeds: int
    seen: int
    next_probability: int


class HeatList(Paged, CampaignEndpoint):
    """Deeds counted by character, type and place, with the Witness Probability of one more."""

    game = Game.CODEX
    query = PlaceQuery
    shape = HeatRow

    def page(self, cursor: int | None, count: int, **keys: Any) -> Iterator[tuple[int, Any]]:
        tallies = heat.tallies(self.campaign, **self.campaign.ids_of(keys))
        rows = tallies.filter(first__gt=cursor or 0).order_by("first")[:count]
        for line in heat.heat_of(self.campaign, rows):
            row = HeatRow(
                location=line.last.location.key,
                character=line.last.character.key,
                deed_type=line.deed_type,
                deeds=line.deeds,
                seen=line.seen,
                next_probability=line.next_probability,
            )
            yield line.opened, row


class Consequences(Paged, ActionEndpoint):
    """The steps that have been taken with a deed, oldest first."""

    service = add_consequence
    shape = row_shape(Consequence, without=["deed"], step=Course)

    def rows(self, **url: Any) -> QuerySet[Consequence]:
        return row_in(self.campaign, Deed, url["deed"]).consequences.all()


campaign_urls = [
    *action_paths("deeds/", Deeds, "deeds"),
    *action_paths("deeds/conditions/", SceneConditions, "deed-conditions", preview=False),
    path("deeds/heat/", HeatList.as_view(), name="heat"),
    *action_paths(
        "deeds/<key:deed>/witnesses/", services.name_witnesses, "deed-witnesses", preview=False
    ),
    *action_paths("deeds/<key:deed>/close/", services.close_deed, "close-deed", preview=False),
    *action_paths("deeds/<key:deed>/consequences/", Consequences, "consequences"),
]
