from campaign.core.campaigns.models import Game
from campaign.core.lists.listing import Column, Listing, register
from rules.steps import counted
from standing.awards.gifts.models import Gift
from standing.awards.gifts.queries import with_counts

_GIVEN = Column(
    "Given", lambda gift: counted(gift.given, "time") if gift.given else "Never", with_counts
)

GIFTS = register(
    Listing(
        slug="gifts",
        model=Gift,
        singular="gift",
        plural="Gifts",
        blurb="What they would be glad of. A gift that is not on the list awards nothing.",
        fields=("name", "target", "points"),
        columns=("target", "points", _GIVEN),
        parent="target",
        game=Game.CODEX,
    )
)
