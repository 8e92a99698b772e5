from campaign.core.characters.models import Character
from campaign.core.characters.queries import in_hand
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.players.models import Notice
from campaign.core.refusals import NotFound
from campaign.core.rows.models import GameRow


def own_character(work: UnitOfWork, key: str) -> Character:
    """For a `for_players` action. To a player, anybody else's character does not exist."""
    character = work.find(Character, key, live=False)
    if character.archived or not in_hand(work.seat, character):
        raise NotFound()
    return character


def notice(work: UnitOfWork, character_id: str, text: str, about: GameRow | None = None) -> Notice:
    """A line for a character's feed, to be saved with the act's other rows."""
    when = {"at": work.entry.at, "date": work.entry.date}
    return work.new(Notice, character_id=character_id, about=about, text=text, **when)
