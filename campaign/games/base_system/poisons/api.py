from typing import Any, TypedDict

from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import Paged, PageQuery
from campaign.api.parsing import Faces, Key, OneOf, StrictSerializer
from campaign.core.rows.keys import key_column
from campaign.games.base_system.poisons import services
from campaign.games.base_system.poisons.models import Poisoning
from campaign.games.base_system.vitals.api import WhoBody
from rules.base_system.poisons import Application, Onset


class PoisoningRow(TypedDict):
    id: str
    who: str
    poison: str
    onset: Onset
    # The calendar's `moment` of the next effect, or null once it is over.
    due: int | None
    effects: int
    resisted: bool
    known: bool


class PoisoningQuery(PageQuery):
    over = serializers.BooleanField(default=False)


class DoseBody(WhoBody):
    poison = Key()
    by = OneOf(Application, required=False)
    resisted = serializers.BooleanField(required=False)
    known = serializers.BooleanField(required=False)
    wound = serializers.IntegerField(required=False)
    quick = serializers.IntegerField(required=False)
    pace = serializers.IntegerField(required=False)
    faces = Faces()


class Poisonings(Paged, ActionEndpoint):
    """The poisonings that are running, or those that are `over`."""

    service = services.poison_someone
    body = DoseBody
    query = PoisoningQuery
    shape = PoisoningRow
    computed = {
        "id": key_column(),
        "who": Coalesce(key_column("vitals__character"), key_column("vitals__individual")),
        "poison": key_column("poison"),
    }

    def rows(self, **filters: Any) -> QuerySet[Poisoning]:
        return Poisoning.objects.filter(campaign=self.campaign, due__isnull=filters["over"])


class PoisonEffectBody(StrictSerializer):
    resisted = serializers.BooleanField(required=False)
    faces = Faces()


class PoisonEffect(ActionEndpoint):
    service = services.take_effect
    body = PoisonEffectBody


class Cure(ActionEndpoint):
    service = services.cure


class RevealPoison(ActionEndpoint):
    service = services.reveal


campaign_urls = [
    *action_paths("poisonings/", Poisonings, "poisonings"),
    *action_paths("poisonings/<key:poisoning>/effect/", PoisonEffect, "poison-effect"),
    *action_paths("poisonings/<key:poisoning>/cure/", Cure, "poison-cure"),
    *action_paths("poisonings/<key:poisoning>/reveal/", RevealPoison, "poison-reveal"),
]
