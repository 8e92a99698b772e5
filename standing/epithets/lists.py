from campaign.core.campaigns.models import Game
from campaign.core.lists.listing import Listing, register
from standing.epithets.models import Epithet

EPITHETS = register(
    Listing(
        slug="epithets",
        model=Epithet,
        singular="epithet",
        plural="Epithets",
        blurb="Nicknames that a character is famous by. Players put Renown Points on them.",
        fields=("character", "name", "points"),
        columns=("character", "points"),
        parent="character",
        game=Game.BASE,
    )
)
