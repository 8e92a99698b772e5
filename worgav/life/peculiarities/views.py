from collections.abc import Iterator
from functools import partial

from campaign.core.campaigns.models import Campaign, Game
from campaign.web.access import at
from campaign.web.plugs import ADDITIONS, Addition, LooseEnd, finds_loose_ends
from worgav.champions.models import Champion
from worgav.life.guardians.pages import champion_panel, life_form
from worgav.life.peculiarities import forms
from worgav.life.peculiarities.models import Peculiarity
from worgav.life.peculiarities.player import peculiarities
from worgav.life.peculiarities.services import gain_peculiarity, remove_peculiarity
from worgav.sides import button, for_gm, for_players

ADDITIONS.add(Addition("A peculiarity", "peculiarity", 40, to=Champion))


champion_panel("life/peculiarities/of_champion.html", 40, peculiarities=peculiarities)


@finds_loose_ends(Game.WORGAV)
def _loose_ends(campaign: Campaign) -> Iterator[LooseEnd]:
    waiting = Peculiarity.objects.filter(
        campaign=campaign, number=None, archived=False, character__archived=False
    )
    for row in waiting.exclude(face=None).select_related("character").order_by("serial")[:5]:
        text = f"{row.character} rolled {row.face} for a peculiarity: pick one, or roll again"
        yield LooseEnd(text, at(campaign, "peculiarity", row.character.key))


_gain = partial(life_form, service=gain_peculiarity, title="A peculiarity for {}")
roll = partial(_gain, form_class=forms.RollForm, submit="Roll")
give = partial(_gain, form_class=forms.GiveForm, submit="Give it")
remove = button(remove_peculiarity)

player_urls = for_players({"champions/<key:character>/peculiarity/": ("peculiarity", roll)})
gm_urls = for_gm(
    {
        "champions/<key:character>/peculiarity/": ("peculiarity", give),
        "champions/<key:character>/peculiarity/remove/": ("peculiarity-remove", remove),
    }
)
