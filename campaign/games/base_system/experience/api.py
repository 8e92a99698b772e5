from typing import Any, TypedDict

from django.db.models import QuerySet
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import Paged, PageQuery
from campaign.api.parsing import Key, Keys, OneOf, StrictSerializer
from campaign.core.rows.keys import key_column
from campaign.core.rows.models import NAME_LENGTH
from campaign.games.base_system.experience import services
from campaign.games.base_system.experience.models import XpAward, XpSource
from rules.base_system.experience import Consideration

MOST_LINES = 100


class XpAwardRow(TypedDict):
    character: str
    source: XpSource
    game_session: int
    points: int
    unspent: int
    earmark: str
    reason: str


class XpQuery(PageQuery):
    character = Key(required=False)


class EarmarkBody(StrictSerializer):
    earmark = serializers.CharField(required=False, allow_blank=True, max_length=NAME_LENGTH)


class XpAwardBody(EarmarkBody):
    characters = Keys()
    consideration = OneOf(Consideration, required=False)
    points = serializers.IntegerField(required=False)
    reason = serializers.CharField(required=False, allow_blank=True)


class XpAwards(Paged, ActionEndpoint):
    """Each award of XP, and how much of it is unspent."""

    service = services.award
    body = XpAwardBody
    query = XpQuery
    shape = XpAwardRow
    computed = {"character": key_column("character")}

    def rows(self, **keys: Any) -> QuerySet[XpAward]:
        return XpAward.objects.filter(campaign=self.campaign, **self.campaign.ids_of(keys))


class XpLineBody(EarmarkBody):
    character = Key()
    earmarked = serializers.IntegerField(required=False, help_text="How many, if not all.")


class SheetLineBody(XpLineBody):
    contribution = serializers.IntegerField(required=False)
    role_play = serializers.IntegerField(required=False)
    entertainment = serializers.IntegerField(required=False)


class QuickLineBody(XpLineBody):
    bonus = serializers.IntegerField(required=False)


class FinalBody(StrictSerializer):
    close = serializers.BooleanField(required=False)
    again = serializers.BooleanField(required=False)


class XpSheetBody(FinalBody):
    threat = serializers.IntegerField()
    success = serializers.IntegerField()
    lines = serializers.ListSerializer[SheetLineBody](child=SheetLineBody(), max_length=MOST_LINES)


class QuickAwardBody(FinalBody):
    lines = serializers.ListSerializer[QuickLineBody](child=QuickLineBody(), max_length=MOST_LINES)


class XpSheet(ActionEndpoint):
    service = services.fill_sheet
    body = XpSheetBody


class QuickAward(ActionEndpoint):
    service = services.quick_award
    body = QuickAwardBody


class SpendXpBody(StrictSerializer):
    points = serializers.IntegerField()
    on = serializers.CharField()
    override = serializers.BooleanField(required=False)


class SpendXp(ActionEndpoint):
    service = services.spend
    body = SpendXpBody


campaign_urls = [
    *action_paths("xp/", XpAwards, "xp"),
    *action_paths("xp/sheet/", XpSheet, "xp-sheet"),
    *action_paths("xp/quick/", QuickAward, "xp-quick"),
    *action_paths("xp/<key:character>/spend/", SpendXp, "xp-spend"),
]
