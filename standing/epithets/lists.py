from campaign.core.campaigns.models import Game
from campaign.core.lists.listing import Listing, register
from standing.epithets.models import Epithet

EPITHETS = register(
    Listing(
        slug="epithets",
        model=Epithet,
        singular="epithet",
        plural="Epithets",
        blurb="What a character is famous as. Players choose their own, with their Renown Points.",
        fields=("character", "name", "points"),
        columns=("character", "points"),
        parent="character",
        game=Game.BASE,
    )
)
