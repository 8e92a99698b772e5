from collections.abc import Sequence
from typing import TypedDict

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.prepared import prepared
from worgav.life.credits.models import Payment
from worgav.sections import section

ON_THE_SHEET = 3


class KnownPayment(TypedDict):
    amount: int
    balance: int
    reason: str
    date: str


class KnownCredits(TypedDict):
    balance: int
    # The newest lines of the ledger, newest first.
    latest: list[KnownPayment]


def ledger_of(character_id: str) -> QuerySet[Payment]:
    return Payment.objects.filter(character=character_id).order_by("-serial")


def known_payment(row: Payment) -> KnownPayment:
    return {"amount": row.amount, "balance": row.balance, "reason": row.reason, "date": row.date}


@prepared
def _latest(*characters: str) -> QuerySet[Payment]:
    first, *rest = (ledger_of(character)[:ON_THE_SHEET] for character in characters)
    return first.union(*rest, all=True)


@section("credits", "life/credits/credits.html", watches=(Payment,), order=17)
def purses(campaign: Campaign, characters: Sequence[str]) -> dict[str, KnownCredits]:
    known = {character: KnownCredits(balance=0, latest=[]) for character in characters}
    for row in sorted(_latest(*characters), key=lambda row: row.serial):
        known[row.character_id]["balance"] = row.balance
        known[row.character_id]["latest"].insert(0, known_payment(row))
    return known
