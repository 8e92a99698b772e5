from django.urls import path
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.parsing import StrictSerializer
from campaign.core.rows.models import LINE_LENGTH
from worgav.life.credits.models import Payment
from worgav.life.credits.player import KnownCredits, LedgerLine, purses
from worgav.life.credits.services import adjust_credits
from worgav.life.guardians.endpoints import OfChampion, Record


class AdjustBody(StrictSerializer):
    amount = serializers.IntegerField()
    reason = serializers.CharField(max_length=LINE_LENGTH)


class Credits(OfChampion, ActionEndpoint):
    """A Champion's balance, and the last payments."""

    project = purses
    shape = KnownCredits
    service = adjust_credits
    body = AdjustBody


class LedgerLines(Record):
    """Every payment to or by a Champion, newest first."""

    model = Payment
    shape = LedgerLine


campaign_urls = [
    *action_paths("champions/<key:character>/credits/", Credits, "credits"),
    path("champions/<key:character>/ledger/", LedgerLines.as_view(), name="ledger"),
]
