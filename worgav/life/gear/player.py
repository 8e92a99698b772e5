from collections.abc import Sequence
from typing import TypedDict

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.prepared import prepared
from rules.worgav.gear import legality
from worgav.life.gear.models import Belonging
from worgav.life.gear.queries import carried
from worgav.sections import section


class KnownItem(TypedDict):
    id: str
    name: str
    quantity: int
    # These three are an augmentation's.
    number: int | None
    variant: str
    legality: str


_carried = prepared(carried)


@section("gear", "life/gear/gear.html", watches=(Belonging,), order=16)
def gear(campaign: Campaign, characters: Sequence[str]) -> dict[str, list[KnownItem]]:
    known: dict[str, list[KnownItem]] = {character: [] for character in characters}
    for row in _carried(characters):
        known[row.character_id].append(
            {
                "id": row.key,
                "name": row.name,
                "quantity": row.quantity,
                "number": row.number,
                "variant": row.variant,
                "legality": legality(row.number).label if row.number else "",
            }
        )
    return known
