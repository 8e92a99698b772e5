from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from django.db.models import QuerySet

from campaign.core.rows.prepared import prepared
from campaign.games.codex.armoury.models import Ability, ArmamentRow, Weapon
from campaign.games.codex.sheets.models import CarriedWeapon, CombatSheet, LearnedAbility, owned_by
from rules.codex.armaments import proficiency
from rules.steps import Ruling


@dataclass(frozen=True)
class Fighter:
    """A combat sheet with its Abilities and Weapons, for the GM's panel, players and attacks."""

    sheet: CombatSheet
    abilities: list[Ability] = field(default_factory=list)
    carried: list[CarriedWeapon] = field(default_factory=list)

    @property
    def profiles(self) -> list[ArmamentRow]:
        trees = [a.tree for a in self.abilities if a.tree and not a.tree.archived]
        return [*self.abilities, *trees]

    @property
    def readied(self) -> list[Weapon]:
        return [held.weapon for held in self.carried if held.readied]

    def proficiency(self, weapon: Weapon) -> Ruling[bool]:
        return proficiency(
            weapon.armament,
            [profile.armament for profile in self.profiles],
            improvised=weapon.improvised,
            brawler=any(calling.brawls for calling in self.sheet.callings.values()),
        )


@prepared
def sheets_of(owners: Sequence[str]) -> QuerySet[CombatSheet]:
    sheets = CombatSheet.objects.filter(owned_by(owners))
    return sheets.select_related("character_class", "path", "branch")


@prepared
def _learned(sheets: Collection[str]) -> QuerySet[LearnedAbility]:
    learned = LearnedAbility.objects.filter(sheet__in=sheets, ability__archived=False)
    return learned.select_related("ability__tree").order_by("serial")


@prepared
def _carried(sheets: Collection[str]) -> QuerySet[CarriedWeapon]:
    carried = CarriedWeapon.objects.filter(sheet__in=sheets, weapon__archived=False)
    return carried.select_related("weapon").order_by("-readied", "serial")


def fighters(owners: Sequence[str]) -> dict[str, Fighter]:
    """By the id of each character or Individual that has a sheet."""
    found = {sheet.id: Fighter(sheet) for sheet in sheets_of(owners)}
    if not found:
        return {}
    for link in _learned(found):
        found[link.sheet_id].abilities.append(link.ability)
    for held in _carried(found):
        found[held.sheet_id].carried.append(held)
    return {fighter.sheet.owner_id: fighter for fighter in found.values()}
