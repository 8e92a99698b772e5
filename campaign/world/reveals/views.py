from django.urls import path

from campaign.core.characters.models import Character
from campaign.web.access import SeatRequest
from campaign.web.plugs import LINKS, Chapter, Link, panel
from campaign.world.reveals.grid import grid
from campaign.world.reveals.knows import knows
from campaign.world.reveals.revealing import reveal

LINKS.add(Link(Chapter.PLOTS, "Secrets", "who-knows", order=60, covers=("secrets", "reveal")))


@panel(Character, "gm/world/reveals/of_character.html", order=5)
def of_character(request: SeatRequest, character: Character) -> dict[str, Character] | None:
    return None if character.npc else {"character": character}


gm_urls = [
    path("reveal/<key:subject>/", reveal, name="reveal"),
    path("who-knows/", grid, name="who-knows"),
    path("characters/<key:character>/knows/", knows, name="knows"),
]
