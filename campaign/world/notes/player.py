from collections.abc import Sequence

from campaign.core.campaigns.lookups import by_id
from campaign.core.campaigns.models import Campaign
from campaign.core.players.sections import Tab, character_section
from campaign.world.notes.models import NoteStamp


# Private notes are left out, since the GM's "View as" shows every section.
@character_section("shared_notes", "", watches=(NoteStamp,), compared=False, tab=Tab.STORY)
def shared_notes(campaign: Campaign, characters: Sequence[str]) -> dict[str, str]:
    """Each changes when somebody shares, edits or takes back a note that the character can read."""
    rows = by_id(NoteStamp, list(map(NoteStamp.id_for, characters))).values()
    return dict.fromkeys(characters, "") | {row.character_id: row.stamp for row in rows}
