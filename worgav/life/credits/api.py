from django.urls import path

from campaign.api.endpoints import ActionEndpoint, action_paths
from worgav.champions.endpoints import OfChampion, Record
from worgav.life.credits.models import Payment
from worgav.life.credits.player import KnownPayment, purses
from worgav.life.credits.services import adjust_credits


class Credits(OfChampion, ActionEndpoint):
    """A Champion's balance, and the last payments."""

    project = purses
    service = adjust_credits


class Payments(Record):
    """Every payment to or by a Champion, newest first."""

    model = Payment
    shape = KnownPayment


campaign_urls = [
    *action_paths("champions/<key:character>/credits/", Credits, "credits"),
    path("champions/<key:character>/ledger/", Payments.as_view(), name="ledger"),
]
