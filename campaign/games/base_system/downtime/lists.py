from campaign.core.campaigns.models import Game
from campaign.core.lists.listing import Listing, register
from campaign.games.base_system.downtime.models import ChartRow

CHART = register(
    Listing(
        slug="xp-chart",
        model=ChartRow,
        singular="Race",
        plural="XP by Race and ambition",
        blurb="List the XP that each Race earns in a year. Other Races use the house rules.",
        fields=("name", "low", "moderate", "high"),
        columns=("low", "moderate", "high"),
        game=Game.BASE,
    )
)
