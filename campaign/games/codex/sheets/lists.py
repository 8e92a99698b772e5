from campaign.core.campaigns.models import Game
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.listing import Edit, Links, Listing, register
from campaign.core.refusals import Invalid
from campaign.games.codex.sheets.models import Calling, CarriedWeapon, CombatSheet, LearnedAbility
from rules.codex.sentimental import LineKind


def _callings(line: LineKind, plural: str) -> Listing:
    return Listing(
        slug=plural.lower(),
        model=Calling,
        fixed={"line": line.value},
        singular=line.title(),
        plural=plural,
        blurb=f"A {line.title()} sets the damage type of a Sentimental Weapon's {line} line.",
        fields=("name", "damage_type", "brawler", "description", "gm_notes"),
        columns=("damage_type", "description"),
        game=Game.CODEX,
    )


CLASSES = register(_callings(LineKind.CLASS, "Classes"))
PATHS = register(_callings(LineKind.PATH, "Paths"))
BRANCHES = register(_callings(LineKind.BRANCH, "Branches"))

_LINKS = {
    "abilities": Links(
        label="Abilities learned", model=LearnedAbility, owner="sheet", other="ability"
    ),
    "readied": Links(
        label="Weapons readied",
        model=CarriedWeapon,
        owner="sheet",
        other="weapon",
        fixed={"readied": True},
        help_text="They can ready any Weapon that they can physically wield.",
    ),
    "stowed": Links(
        label="Also carried",
        model=CarriedWeapon,
        owner="sheet",
        other="weapon",
        fixed={"readied": False},
    ),
}


def _check_weapons(work: UnitOfWork, edit: Edit) -> None:
    if set(edit.links["readied"]) & set(edit.links["stowed"]):
        raise Invalid("List a Weapon as readied or as also carried, but not both.", "stowed")


def _sheets(owner: str, other: str) -> Listing:
    return Listing(
        slug=f"{owner}-combat-sheets",
        model=CombatSheet,
        fixed={f"{other}_id": None},
        singular="combat sheet" if owner == "character" else "NPC combat sheet",
        plural="Combat sheets" if owner == "character" else "NPC combat sheets",
        blurb="Class, scores, PROTS, Abilities and Weapons: all that a Basic ATTK needs.",
        fields=(owner, "character_class", "strength", "agility", "acuity", "prots", *_LINKS),
        folds={"Path and Branch": ("path", "branch"), "Damage": ("can_take", "damage")},
        links=_LINKS,
        columns=(owner, "character_class", "prots", "damage"),
        parent=owner,
        own_panel=True,
        game=Game.CODEX,
        checks=(_check_weapons,),
    )


CHARACTER_SHEETS = register(_sheets("character", "individual"))
INDIVIDUAL_SHEETS = register(_sheets("individual", "character"))
