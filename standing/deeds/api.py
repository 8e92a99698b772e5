from collections.abc import Iterator
from typing import Any, TypedDict

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import OuterRef, QuerySet
from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import ActionEndpoint, CampaignEndpoint, action_paths
from campaign.api.paging import Paged, PageQuery
from campaign.api.parsing import Key, Keys, OneOf, StrictSerializer
from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.core.rows.keys import key_column
from rules.standing.tiers import Effect, Level, Tier
from rules.standing.witness import Conduct, KnownAs, Scenario, Severity, TimeOfDay
from standing.deeds import heat, queries, services
from standing.deeds.consequences import add_consequence
from standing.deeds.models import Consequence, Course, Deed, Witness
from standing.deeds.queries import Status


class DeedRow(TypedDict):
    id: str
    character: str
    location: str
    deed_type: str
    scenario: Scenario
    time: TimeOfDay
    severity: Severity
    actions: list[Conduct]
    creatures: int
    reputation: KnownAs
    note: str
    date: str
    earlier: int
    probability: int
    roll: int
    witnessed: bool
    witnesses: list[str]
    waiting: bool
    revealed: bool


class PlaceQuery(PageQuery):
    character = Key(required=False)
    location = Key(required=False)


class DeedQuery(PlaceQuery):
    status = OneOf(Status, required=False)


class ConditionsBody(StrictSerializer):
    scenario = OneOf(Scenario)
    time = OneOf(TimeOfDay, required=False)
    creatures = serializers.IntegerField(required=False)


class DeedBody(ConditionsBody):
    character = Key()
    location = Key()
    deed_type = serializers.CharField()
    severity = OneOf(Severity, required=False)
    actions = serializers.ListField(child=OneOf(Conduct), required=False, max_length=20)
    reputation = OneOf(KnownAs, required=False)
    roll = serializers.IntegerField(required=False, allow_null=True, help_text="1 to 100.")
    note = serializers.CharField(required=False, allow_blank=True)


class Deeds(Paged, ActionEndpoint):
    """The witness log, newest first."""

    service = services.record_deed
    body = DeedBody
    query = DeedQuery
    shape = DeedRow
    position = "-serial"
    computed = {
        "id": key_column(),
        "character": key_column("character"),
        "location": key_column("location"),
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


class SceneConditions(ActionEndpoint):
    """The time and crowd that the GM's form starts from: as last set, or as of the last deed."""

    service = services.set_conditions
    body = ConditionsBody
    shape = Remembered

    def get(self, request: Request, campaign: str) -> Response:
        self.parsed_query()
        row = queries.remembered(self.campaign, queries.last_deed(self.campaign))
        return Response({name: row and getattr(row, name) for name in Remembered.__annotations__})


class HeatRow(TypedDict):
    location: str
    character: str
    deed_type: str
    deeds: int
    seen: int
    next_probability: int


class HeatList(Paged, CampaignEndpoint):
    """A character's deeds of one type in one place, and the figure for one more like the last."""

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


class WitnessesBody(StrictSerializer):
    witnesses = Keys()


class NameWitnesses(ActionEndpoint):
    service = services.name_witnesses
    body = WitnessesBody


class CloseBody(StrictSerializer):
    closed = serializers.BooleanField(required=False)


class CloseDeed(ActionEndpoint):
    service = services.close_deed
    body = CloseBody


class ConsequenceRow(TypedDict):
    step: Course
    summary: str
    telling: str
    date: str


class ConsequenceBody(StrictSerializer):
    step = OneOf(Course)
    targets = Keys(required=False)
    points = serializers.IntegerField(required=False)
    level = OneOf(Level, required=False)
    tier = OneOf(Tier, required=False)
    effect = OneOf(Effect, required=False)
    title = serializers.CharField(required=False)
    tell = Keys(required=False, help_text="The characters whose players are told.")
    message = serializers.CharField(required=False, allow_blank=True)
    note = serializers.CharField(required=False, allow_blank=True)
    confirm_hated = serializers.BooleanField(required=False)
    confirm_unseen = serializers.BooleanField(required=False)


class Consequences(Paged, ActionEndpoint):
    """The steps that have been taken with a deed, oldest first."""

    service = add_consequence
    body = ConsequenceBody
    shape = ConsequenceRow

    def rows(self, **url: Any) -> QuerySet[Consequence]:
        return row_in(self.campaign, Deed, url["deed"]).consequences.all()


campaign_urls = [
    *action_paths("deeds/", Deeds, "deeds"),
    path("deeds/conditions/", SceneConditions.as_view(), name="deed-conditions"),
    path("deeds/heat/", HeatList.as_view(), name="heat"),
    path("deeds/<key:deed>/witnesses/", NameWitnesses.as_view(), name="deed-witnesses"),
    path("deeds/<key:deed>/close/", CloseDeed.as_view(), name="close-deed"),
    *action_paths("deeds/<key:deed>/consequences/", Consequences, "consequences"),
]
