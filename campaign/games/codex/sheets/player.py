from collections.abc import Sequence
from typing import TypedDict

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.players.sections import character_section
from campaign.games.codex.armoury.models import Ability, AbilityTree, Weapon
from campaign.games.codex.sheets.models import Calling, CarriedWeapon, CombatSheet, LearnedAbility
from campaign.games.codex.sheets.queries import Fighter, fighters


class KnownCalling(TypedDict):
    line: str
    name: str


class KnownWeapon(TypedDict):
    name: str
    readied: bool
    proficient: bool


class KnownCombatSheet(TypedDict):
    callings: list[KnownCalling]
    strength: int
    agility: int
    acuity: int
    prots: int | None
    damage: int
    can_take: int | None
    abilities: list[str]
    weapons: list[KnownWeapon]


def shown(fighter: Fighter) -> KnownCombatSheet:
    sheet = fighter.sheet
    return {
        "callings": [{"line": line.value, "name": c.name} for line, c in sheet.callings.items()],
        "strength": sheet.strength,
        "agility": sheet.agility,
        "acuity": sheet.acuity,
        "prots": sheet.prots,
        "damage": sheet.damage,
        "can_take": sheet.can_take,
        "abilities": [ability.name for ability in fighter.abilities],
        "weapons": [
            {
                "name": held.weapon.name,
                "readied": held.readied,
                "proficient": fighter.proficiency(held.weapon).result,
            }
            for held in fighter.carried
        ],
    }


@character_section(
    "combat_sheet",
    "player/games/codex/sheet.html",
    watches=(CombatSheet, LearnedAbility, CarriedWeapon, Calling, Weapon, Ability, AbilityTree),
    game=Game.CODEX,
    order=60,
)
def combat_sheets(
    campaign: Campaign, characters: Sequence[str]
) -> dict[str, KnownCombatSheet | None]:
    found = fighters(characters)
    return {pk: shown(found[pk]) if pk in found else None for pk in characters}
