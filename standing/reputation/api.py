from typing import Any, TypedDict

from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.urls import path
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, CampaignEndpoint, action_paths
from campaign.api.paging import Columns, Paged, PairQuery
from campaign.api.parsing import Key, Keys, OneOf, StrictSerializer
from campaign.core.campaigns.models import Game
from campaign.core.rows.keys import key_column
from rules.reputation.ratings import EFFECTS, INVOCATIONS, Cause, Type
from standing.reputation import services
from standing.reputation.models import Event, Reputation

PAIRED: Columns = {
    "id": key_column(),
    "character": key_column("character"),
    "target": key_column("target"),
    "target_name": Coalesce("target__name", "target_name"),
}


def one_of(causes: tuple[Cause, ...]) -> serializers.ChoiceField:
    return serializers.ChoiceField([cause.value for cause in causes])


class Paired(TypedDict):
    id: str
    character: str
    # Null where the target is only a name.
    target: str | None
    target_name: str


class ReputationRow(Paired):
    type: Type
    rating: int
    hidden: bool
    version: int


class Entries(Paged, CampaignEndpoint):
    """Each Renown or Infamy rating. One at 0 is dormant, and keeps its last type."""

    game = Game.REPUTATION
    query = PairQuery
    shape = ReputationRow
    computed = PAIRED

    def rows(self, **keys: Any) -> QuerySet[Reputation]:
        return Reputation.objects.filter(campaign=self.campaign, **self.campaign.ids_of(keys))


class EventRow(Paired):
    # Empty where the rating was set by hand.
    cause: str
    steps: int
    note: str
    date: str
    saved: bool
    outcome: str


class EventQuery(PairQuery):
    saved = serializers.BooleanField(required=False)


class EventBody(StrictSerializer):
    character = Key()
    target = Key(required=False)
    target_name = serializers.CharField(required=False)
    effect = one_of(EFFECTS)
    steps = serializers.IntegerField(required=False)
    others = Keys(required=False)
    note = serializers.CharField(required=False, allow_blank=True)
    save_for_act_end = serializers.BooleanField(required=False)
    hidden = serializers.BooleanField(required=False)


class Events(Paged, ActionEndpoint):
    """Every event, burn and invocation, in order. A `saved` one is waiting for act end."""

    service = services.record_event
    body = EventBody
    query = EventQuery
    shape = EventRow
    computed = PAIRED

    def rows(self, saved: bool | None = None, **keys: Any) -> QuerySet[Event]:
        events = Event.objects.filter(campaign=self.campaign, **self.campaign.ids_of(keys))
        return events if saved is None else events.filter(saved=saved)


class Discard(ActionEndpoint):
    service = services.discard_event


class InvokeBody(StrictSerializer):
    use = one_of(INVOCATIONS)
    steps = serializers.IntegerField(required=False)
    note = serializers.CharField(required=False, allow_blank=True)


class Invoke(ActionEndpoint):
    service = services.invoke
    body = InvokeBody


class SetBody(StrictSerializer):
    type = OneOf(Type, required=False)
    rating = serializers.IntegerField(required=False)
    hidden = serializers.BooleanField(required=False)
    note = serializers.CharField(required=False, allow_blank=True)
    version = serializers.IntegerField(required=False)


class SetByHand(ActionEndpoint):
    service = services.set_reputation
    body = SetBody


campaign_urls = [
    path("reputation/", Entries.as_view(), name="reputation"),
    *action_paths("reputation/events/", Events, "reputation-events"),
    path("reputation/events/<key:event>/discard/", Discard.as_view(), name="discard-event"),
    *action_paths("reputation/<key:reputation>/invoke/", Invoke, "reputation-invoke"),
    path("reputation/<key:reputation>/set/", SetByHand.as_view(), name="reputation-set"),
]
