from collections.abc import Sequence
from typing import NotRequired, TypedDict

from campaign.core.campaigns.lookups import rows_for
from campaign.core.campaigns.models import Campaign, Game
from campaign.core.players.sections import Tab, character_section
from campaign.core.rows.names import searchable
from campaign.world.knowledge.kinds import without_links
from campaign.world.knowledge.sources import NAME_SOURCES, NameSource
from rules.standing.praise import State
from standing.praise.models import Telling


class KnownState(TypedDict):
    name: str
    kind: State
    # Present only where the GM told of it.
    effect: NotRequired[str]


@character_section(
    "states",
    "player/standing/praise/states.html",
    watches=(Telling,),
    game=Game.CODEX,
    order=15,
    tab=Tab.WORLD,
)
def known_states(campaign: Campaign, characters: Sequence[str]) -> dict[str, list[KnownState]]:
    """Reads only what the GM has told the player, so that no other change can leak."""
    known: dict[str, list[KnownState]] = {character: [] for character in characters}
    for row in rows_for(Telling, characters):
        line = KnownState(name=row.name, kind=State(row.kind))
        if row.effect:
            line["effect"] = without_links(row.effect)
        known[row.character_id].append(line)
    for lines in known.values():
        lines.sort(key=lambda line: (searchable(line["name"]), *line.values()))
    return known


NAME_SOURCES.add(NameSource(Telling, "holder", copy="name"))
