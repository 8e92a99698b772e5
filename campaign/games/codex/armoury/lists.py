from campaign.core.campaigns.models import Game
from campaign.core.lists.listing import Column, Listing, register
from campaign.games.codex.armoury.models import Ability, AbilityTree, Weapon, WeaponRank
from rules.codex.armaments import TRAITS
from rules.steps import signed

_FIRST, *_REST = TRAITS
_NOTES = {"Description and notes": ("description", "gm_notes")}
_PROFILE = Column("Armament profile", lambda row: row.hint)
_PROFILE_FOLDS = {"The rest of its Armament profile": tuple(_REST), **_NOTES}

RANKS = register(
    Listing(
        slug="weapon-ranks",
        model=WeaponRank,
        singular="Weapon Rank",
        plural="Hit and damage charts",
        blurb="Enter each Weapon Rank's Hit bonus and damage dice from your book.",
        fields=("name", "hit_bonus", "damage_dice"),
        columns=(
            Column("Hit bonus", lambda row: "" if row.hit_bonus is None else signed(row.hit_bonus)),
            "damage_dice",
        ),
        game=Game.CODEX,
    )
)

WEAPONS = register(
    Listing(
        slug="weapons",
        model=Weapon,
        singular="Weapon",
        plural="Weapons",
        blurb="Anything that can be readied for a Basic ATTK, from a spear to a stool.",
        fields=("name", "rank", "use", "improvised", _FIRST),
        folds={"Its other traits": tuple(_REST), **_NOTES},
        columns=("rank", "use", "improvised", Column("Traits", lambda row: row.hint)),
        game=Game.CODEX,
    )
)

TREES = register(
    Listing(
        slug="ability-trees",
        model=AbilityTree,
        singular="Ability Tree",
        plural="Ability Trees",
        blurb="Anybody who learns one of a Tree's Abilities is proficient in the Tree's Weapons.",
        fields=("name", _FIRST),
        folds=_PROFILE_FOLDS,
        columns=(_PROFILE,),
        game=Game.CODEX,
    )
)

ABILITIES = register(
    Listing(
        slug="learnable-abilities",
        model=Ability,
        singular="Ability",
        plural="Abilities",
        blurb="An Ability gives proficiency in the Weapons that match its Armament profile.",
        fields=("name", "tree", _FIRST),
        folds=_PROFILE_FOLDS,
        columns=("tree", _PROFILE),
        game=Game.CODEX,
    )
)
