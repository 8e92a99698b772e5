from typing import TypedDict

from django.db.models import F, QuerySet
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, with_preview
from campaign.api.paging import Paged
from campaign.api.parsing import Keys, StrictSerializer
from campaign.core.rows.keys import key_column
from campaign.games.base_system.purse import services
from campaign.games.base_system.purse.models import Purse
from rules.base_system.coins import COIN_GRAMS, COINS_IN_A_BAR


class PurseRow(TypedDict):
    character: str
    coins: int
    bars: int
    grams: int


class MoneyBody(StrictSerializer):
    coins = serializers.IntegerField(required=False)
    bars = serializers.IntegerField(required=False)
    reason = serializers.CharField(required=False, allow_blank=True)


class ReceiveMoneyBody(MoneyBody):
    characters = Keys()


class Purses(Paged, ActionEndpoint):
    """The purse of each character who has had any money."""

    service = services.receive
    body = ReceiveMoneyBody
    shape = PurseRow
    computed = {
        "character": key_column("character"),
        "grams": (F("coins") + F("bars") * COINS_IN_A_BAR) * COIN_GRAMS,
    }

    def rows(self, **filters: object) -> QuerySet[Purse]:
        return Purse.objects.filter(campaign=self.campaign)


class PayFromPurse(ActionEndpoint):
    service = services.pay
    body = MoneyBody


campaign_urls = [
    *with_preview("purses/", Purses, "purses"),
    *with_preview("purses/<key:character>/pay/", PayFromPurse, "purse-pay"),
]
