from operator import attrgetter

from campaign.core.campaigns.models import Game
from campaign.core.lists.listing import Column, Listing, register
from standing.awards.favors.models import Favor
from standing.awards.services import check_score

FAVORS = register(
    Listing(
        slug="favors",
        model=Favor,
        singular="favor or Wrongdoing",
        plural="Favors and Wrongdoings",
        blurb="What they would be grateful for, or never forgive, at its weight to them.",
        fields=("name", "target", "kind", "points", "tier", "score"),
        columns=("target", "kind", Column("Worth", attrgetter("worth"))),
        parent="target",
        game=Game.CODEX,
        checks=(check_score,),
    )
)
