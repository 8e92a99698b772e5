from typing import Any

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.games.codex.sheets.lists import CHARACTER_SHEETS, INDIVIDUAL_SHEETS
from campaign.games.codex.sheets.player import shown
from campaign.games.codex.sheets.queries import fighters
from campaign.web.access import SeatRequest, at
from campaign.web.plugs import panel
from campaign.world.cast.models import CastMember


@panel(Character, "gm/games/codex/sheet.html", Game.CODEX, order=62)
@panel(CastMember, "gm/games/codex/sheet.html", Game.CODEX, order=62)
def of_owner(request: SeatRequest, owner: Character | CastMember) -> dict[str, Any] | None:
    if isinstance(owner, CastMember) and owner.is_affiliation:
        return None
    slug = (CHARACTER_SHEETS if isinstance(owner, Character) else INDIVIDUAL_SHEETS).slug
    if fighter := fighters([owner.id]).get(owner.id):
        edit_url = at(request.campaign, f"{slug}-edit", fighter.sheet.key)
        page_url = at(request.campaign, f"{slug}-show", fighter.sheet.key)
        return {"sheet": shown(fighter), "edit_url": edit_url, "page_url": page_url}
    return None
