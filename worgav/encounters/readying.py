"""A session plan can hold an encounter ready to begin."""

from campaign.core.campaigns.models import Game
from campaign.world.plans.kinds import ReadyKind
from worgav.encounters.models import Encounter

ENCOUNTER = ReadyKind(
    name="encounter",
    label="Encounter",
    rows=lambda campaign: Encounter.objects.filter(campaign=campaign),
    route="encounter",
    button="gm/worgav/encounters/ready.html",
    used=lambda campaign, encounters: [each for each in encounters if each.round or each.ended],
    used_word="Begun",
    game=Game.WORGAV,
    order=55,
)
