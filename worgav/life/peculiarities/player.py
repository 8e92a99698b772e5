from collections.abc import Sequence
from typing import TypedDict

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.prepared import prepared
from rules.worgav.peculiarities import LABELS
from worgav.life.peculiarities.models import Peculiarity
from worgav.sections import section


class KnownPeculiarity(TypedDict):
    id: str
    # Null until it is rolled and, after a 1 or a 100, until the GM settles it.
    number: int | None
    to_roll: bool
    label: str
    raised: str
    cause: str


@prepared
def _borne(characters: Sequence[str]) -> QuerySet[Peculiarity]:
    return Peculiarity.objects.filter(character__in=characters, archived=False).order_by("serial")


@section("peculiarities", "life/peculiarities/peculiarities.html", watches=(Peculiarity,), order=13)
def peculiarities(
    campaign: Campaign, characters: Sequence[str]
) -> dict[str, list[KnownPeculiarity]]:
    known: dict[str, list[KnownPeculiarity]] = {character: [] for character in characters}
    for row in _borne(characters):
        waiting = (
            f"A roll of {row.face}, for the GM to settle" if row.face else "Still to be rolled"
        )
        known[row.character_id].append(
            {
                "id": row.key,
                "number": row.number,
                "to_roll": not (row.face or row.number),
                "label": LABELS[row.number] if row.number else waiting,
                "raised": row.raised,
                "cause": row.cause,
            }
        )
    return known
