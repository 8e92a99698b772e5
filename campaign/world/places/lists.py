from campaign.core.campaigns.models import Game
from campaign.core.lists.listing import Links, Listing, register
from campaign.world.places.models import Area, Culture, Location

LOCATIONS = register(
    Listing(
        slug="locations",
        model=Location,
        singular="location",
        plural="Locations",
        blurb="Towns, roads and back rooms: where people are found, and where things happen.",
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
        blurb="The peoples of your world, and the places where each is at home.",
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
        game_help={
            Game.CODEX: {
                "areas": "There, its people start out liking characters of this Culture, and "
                "their Rivals start out disliking them."
            }
        },
        columns=("description",),
        previews=True,
    )
)
