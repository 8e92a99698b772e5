from collections.abc import Sequence
from typing import TypedDict

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.players.sections import SECTIONS, CharacterSection
from campaign.core.rows.prepared import prepared
from rules.worgav.gear import legality
from worgav.life.gear.models import Belonging
from worgav.life.gear.queries import carried


class KnownItem(TypedDict):
    id: str
    name: str
    quantity: int
    # These three are an augmentation's.
    number: int | None
    variant: str
    legality: str


_carried = prepared(carried)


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


SECTIONS.add(
    CharacterSection(
        name="gear",
        shape=list[KnownItem],
        template="player/worgav/life/gear/gear.html",
        watches=(Belonging,),
        project=gear,
        game=Game.WORGAV,
        order=16,
    )
)
