from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.lists.listing import Listing, register

NPCS = register(
    Listing(
        slug="npcs",
        model=Character,
        fixed={"npc": True},
        singular="NPC",
        plural="NPCs",
        blurb="The GM's own characters. They have sheets and rolls, but are not in the party.",
        fields=("name", "description", "gm_notes"),
        columns=("description",),
        game=Game.WORGAV,
    )
)
