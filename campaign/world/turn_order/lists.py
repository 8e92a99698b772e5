from campaign.core.lists.listing import Column, Listing, Reported, register
from campaign.world.turn_order.models import Fight

FIGHTS = register(
    Listing(
        slug="fights",
        model=Fight,
        singular="fight",
        plural="Fights",
        blurb="Prepare a fight here, and start it from the Table. Players see nothing until then.",
        fields=("name", "gm_notes"),
        columns=(Column("Stage", lambda fight: fight.hint), "gm_notes"),
        reported={
            "stage": Reported(str, "stage"),
            "round": Reported(int, "round"),
            "turn": Reported(str, "turn"),
        },
    )
)
