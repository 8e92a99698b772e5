from collections.abc import Sequence
from typing import TypedDict

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.players.sections import SECTIONS, CharacterSection
from campaign.core.rows.prepared import prepared
from worgav.life.credits.models import Payment

ON_THE_SHEET = 3


class LedgerLine(TypedDict):
    amount: int
    balance: int
    reason: str
    date: str


class KnownCredits(TypedDict):
    balance: int
    # The newest lines of the ledger, newest first.
    latest: list[LedgerLine]


def ledger_of(character_id: str) -> QuerySet[Payment]:
    return Payment.objects.filter(character=character_id).order_by("-serial")


def ledger_line(row: Payment) -> LedgerLine:
    return {"amount": row.amount, "balance": row.balance, "reason": row.reason, "date": row.date}


@prepared
def _latest(*characters: str) -> QuerySet[Payment]:
    first, *rest = (ledger_of(character)[:ON_THE_SHEET] for character in characters)
    return first.union(*rest, all=True)


def purses(campaign: Campaign, characters: Sequence[str]) -> dict[str, KnownCredits]:
    known = {character: KnownCredits(balance=0, latest=[]) for character in characters}
    for row in sorted(_latest(*characters), key=lambda row: row.serial):
        known[row.character_id]["balance"] = row.balance
        known[row.character_id]["latest"].insert(0, ledger_line(row))
    return known


SECTIONS.add(
    CharacterSection(
        name="credits",
        shape=KnownCredits,
        template="player/worgav/life/credits/credits.html",
        watches=(Payment,),
        project=purses,
        game=Game.WORGAV,
        order=17,
    )
)
