from campaign.core.characters.models import Character
from campaign.core.characters.queries import in_hand
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.players.models import Notice
from campaign.core.refusals import NotFound
from campaign.core.rows.models import GameRow


def own_character(work: UnitOfWork, key: str) -> Character:
    """Find a character for a `for_players` action. A player gets a 404 for anybody else's."""
    character = work.find(Character, key, live=False)
    if character.archived or not in_hand(work.seat, character):
        raise NotFound()
    return character


def notice(work: UnitOfWork, character_id: str, text: str, about: GameRow | None = None) -> Notice:
    """Make a message for a character's feed. The caller saves it."""
    when = {"at": work.entry.at, "date": work.entry.date}
    return work.new(Notice, character_id=character_id, about=about, text=text, **when)
