from campaign.core.campaigns.models import Game
from campaign.core.lists.listing import Listing, register
from campaign.games.codex.sentimental.models import SentimentalItem

ITEMS = register(
    Listing(
        slug="sentimental-items",
        model=SentimentalItem,
        singular="Sentimental item",
        plural="Sentimental items",
        blurb="A Weapon, Armor or Accessory that grows with the character who keeps it.",
        fields=("character", "name", "kind", "description", "gm_notes"),
        columns=("character", "kind"),
        parent="character",
        own_panel=True,
        game=Game.CODEX,
    )
)
