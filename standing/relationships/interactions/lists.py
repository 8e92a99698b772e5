from campaign.core.campaigns.models import Game
from campaign.core.lists.listing import Listing, register
from standing.relationships.interactions.models import Interaction

INTERACTIONS = register(
    Listing(
        slug="interactions",
        model=Interaction,
        singular="interaction",
        plural="Interactions",
        blurb="The services and goods that they offer. A higher Standing does not unlock these.",
        fields=("name", "offered_by", "level", "rank", "requires", "description", "gm_notes"),
        columns=("offered_by", "level", "rank", "requires"),
        parent="offered_by",
        game=Game.CODEX,
    )
)
