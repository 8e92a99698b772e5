from campaign.core.lists.listing import Links, Listing, register
from campaign.world.places.models import Area, Culture, Location

LOCATIONS = register(
    Listing(
        slug="locations",
        model=Location,
        singular="location",
        plural="Locations",
        blurb="Towns, roads and back rooms: where people are found, and where deeds are done.",
        fields=("name", "description", "gm_notes", "parent"),
        columns=("parent", "description"),
        previews=True,
    )
)

CULTURES = register(
    Listing(
        slug="cultures",
        model=Culture,
        singular="Culture",
        plural="Cultures",
        blurb=(
            "In a Culture's home areas, its people start out liking characters of that "
            "Culture. Their Rivals start out disliking them."
        ),
        fields=("name", "areas", "description", "gm_notes"),
        links={
            "areas": Links(
                label="Areas",
                model=Area,
                owner="culture",
                other="location",
                help_text="The locations where this Culture is at home.",
            )
        },
        columns=("description",),
        previews=True,
    )
)
