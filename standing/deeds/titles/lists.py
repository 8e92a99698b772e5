from campaign.core.campaigns.models import Game
from campaign.core.lists.listing import Listing, register
from standing.deeds.titles.models import Title

TITLES = register(
    Listing(
        slug="titles",
        model=Title,
        singular="Title",
        plural="Titles",
        blurb="Names that a character has been given. A discovered deed can earn a Shamed Title.",
        fields=("character", "name", "shamed", "known", "gm_notes"),
        columns=("character", "shamed", "known"),
        parent="character",
        game=Game.CODEX,
    )
)
