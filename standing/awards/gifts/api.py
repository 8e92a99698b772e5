from typing import Any, TypedDict

from django.db.models import QuerySet
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import Paged, PageQuery
from campaign.api.parsing import Key
from campaign.core.rows.keys import key_column
from standing.awards.api import EffectBody
from standing.awards.gifts import services
from standing.awards.gifts.models import Giving


class GivingRow(TypedDict):
    gift: str
    character: str


class GivingQuery(PageQuery):
    gift = Key(required=False)
    character = Key(required=False)


class GivingBody(EffectBody):
    target = Key()
    gift = serializers.CharField(help_text="Its name, in any case or spacing.")


class Givings(Paged, ActionEndpoint):
    """Each time that a character gave a listed gift."""

    service = services.give_gift
    body = GivingBody
    query = GivingQuery
    shape = GivingRow
    computed = {"gift": key_column("gift"), "character": key_column("character")}

    def rows(self, **keys: Any) -> QuerySet[Giving]:
        return Giving.objects.filter(campaign=self.campaign, **self.campaign.ids_of(keys))


campaign_urls = action_paths("standing/gifts/", Givings, "givings")
