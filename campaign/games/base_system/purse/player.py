from collections.abc import Sequence
from typing import TypedDict

from campaign.core.campaigns.lookups import rows_for
from campaign.core.campaigns.models import Campaign, Game
from campaign.core.house_rules.models import HouseRules
from campaign.core.players.sections import character_section
from campaign.games.base_system.purse.house_rules import MINT
from campaign.games.base_system.purse.models import Purse
from rules.base_system.coins import Money


class KnownPurse(TypedDict):
    coins: int
    bars: int
    metal: str
    grams: int
    # In words: "1 bar and 20 coins: 1.2 kg of silver".
    holds: str


@character_section(
    "purse",
    "player/games/base_system/purse/purse.html",
    watches=(Purse, HouseRules),
    game=Game.BASE,
    order=37,
)
def purses(campaign: Campaign, characters: Sequence[str]) -> dict[str, KnownPurse]:
    held = {row.character_id: row.money for row in rows_for(Purse, characters)}
    metal = MINT.of(campaign).metal
    return {character: _known(held.get(character, Money()), metal) for character in characters}


def _known(money: Money, metal: str) -> KnownPurse:
    holds = f"{money}: {money.weight} of {metal}" if money.worth else "Empty"
    return KnownPurse(
        coins=money.coins, bars=money.bars, metal=metal, grams=money.grams, holds=holds
    )
