from campaign.core.lists.listing import Listing, register
from campaign.world.pages.models import Page

PAGES = register(
    Listing(
        slug="pages",
        model=Page,
        singular="page",
        plural="Pages",
        blurb="Lore, items, handouts and anything else that you want to write down.",
        fields=("name", "description", "gm_notes", "parent"),
        columns=("parent", "description"),
        previews=True,
    )
)
