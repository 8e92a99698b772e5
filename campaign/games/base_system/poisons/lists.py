from campaign.core.campaigns.models import Game
from campaign.core.lists.listing import Column, Listing, register
from campaign.games.base_system.poisons.models import Poison

POISONS = register(
    Listing(
        slug="poisons",
        model=Poison,
        singular="poison",
        plural="Poisons",
        blurb="List your world's poisons. The book says how they work, and you supply the numbers.",
        fields=(
            *("name", "form", "application", "onset", "effect", "damage", "recurrence"),
            "symptoms",
        ),
        folds={
            "If it is resisted": ("resisted_effect", "resisted_damage"),
            "Paralysis and disability": ("hours", "aspect", "disability"),
            "Description and notes": ("description", "gm_notes"),
        },
        columns=("application", "onset", Column("Effect", lambda row: row.does), "recurrence"),
        game=Game.BASE,
    )
)
