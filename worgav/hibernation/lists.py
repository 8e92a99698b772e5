from django.db.models.lookups import Exact

from campaign.core.campaigns.models import Game
from campaign.core.lists.listing import Column, Listing, Reported, register
from worgav.domains.lists import DOMAINS
from worgav.hibernation.models import State, Threat
from worgav.hibernation.queries import STATE, TICKS

DOMAINS.reported["hibernating"] = Reported(bool, Exact(STATE, State.HIBERNATING.value))
DOMAINS.reported["ticks"] = Reported(int, TICKS)

THREATS = register(
    Listing(
        slug="threats",
        model=Threat,
        singular="threat",
        plural="Standing threats",
        blurb=(
            "An enemy who searches for the domain while it hibernates. Only you see these. "
            "With none, and no raid, nothing attacks it."
        ),
        fields=("domain", "enemy", "chance", "strength"),
        columns=(Column("Chance a tick", lambda threat: f"{threat.chance}%"), "strength"),
        parent="domain",
        secret=("enemy", "chance", "strength"),
        game=Game.WORGAV,
        checks=(lambda work, _: work.say("", secret=True),),
    )
)
