from campaign.core.lists.listing import Listing, register
from campaign.world.pages.models import Page, PageTemplate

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

TEMPLATES = register(
    Listing(
        slug="page-templates",
        model=PageTemplate,
        singular="page template",
        plural="Page templates",
        blurb="Your own headings and labelled fields, to add to any page from its Add menu.",
        fields=("name", "description", "gm_notes", "labels"),
        columns=("labels",),
    )
)
