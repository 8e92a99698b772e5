from campaign.core.campaigns.models import Game
from campaign.core.lists.listing import Column, Links, Listing, Reported, register
from rules.worgav.supply import Provision
from worgav.domains.supply.models import Addressee, Clearance, Directive, Hub

HUBS = register(
    Listing(
        slug="hubs",
        model=Hub,
        singular="Supply Hub",
        plural="Supply Hubs",
        blurb=(
            "Domains that a hub authorizes can take supplies from it, and set out for Deep Space."
        ),
        fields=("name", "authorized", "description", "gm_notes"),
        links={
            "authorized": Links(
                label="Authorized domains",
                model=Clearance,
                owner="hub",
                other="domain",
                help_text=(
                    "Their players see its stock, so they can tell when anybody takes supplies."
                ),
            )
        },
        columns=("description",),
        game=Game.WORGAV,
        reported={provision.value: Reported(int, provision.value) for provision in Provision},
    )
)

DIRECTIVES = register(
    Listing(
        slug="directives",
        model=Directive,
        singular="directive",
        plural="Directives",
        blurb="What Operating Base Command tells the whole campaign, or some of its domains.",
        fields=("name", "text", "to", "issued"),
        links={
            "to": Links(
                label="To",
                model=Addressee,
                owner="directive",
                other="domain",
                help_text="Leave this empty to send it to every domain.",
            )
        },
        columns=("text", Column("State", lambda row: "Issued" if row.issued else "Draft")),
        game=Game.WORGAV,
    )
)
