from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Seat
from campaign.core.characters.models import Character
from campaign.core.characters.queries import in_hand
from campaign.core.refusals import NotFound
from worgav.life.creation.player import KnownWalk, walks


def walk_for(seat: Seat, character: str) -> tuple[Character, KnownWalk | None]:
    """The character in a URL, who may have no sheet yet. Raises `NotFound` for another player's."""
    who = row_in(seat.campaign, Character, character)
    if not in_hand(seat, who):
        raise NotFound()
    return who, walks(seat.campaign, [who.id])[who.id]
