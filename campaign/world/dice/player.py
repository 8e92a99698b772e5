"""Shown rolls. Of a table's, players get only the words that came up: not its name, or its size."""

from typing import TypedDict

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.players.sections import SECTIONS, Change, Tab, TableSection
from campaign.core.rows.prepared import prepared
from campaign.world.dice.models import DiceRoll
from campaign.world.knowledge.kinds import without_links
from campaign.world.party.screen import SCREEN_PARTS, ScreenPart

LATEST = 4


class ShownDice(TypedDict):
    id: str
    # The dice's label, or the row of a table. A table's has nothing else.
    text: str
    dice: str
    working: str
    total: int | None


@prepared
def _latest_shown(campaign: Campaign) -> QuerySet[DiceRoll]:
    shown = DiceRoll.objects.filter(campaign=campaign, shown_at__isnull=False)
    return shown.order_by("-shown_at")[:LATEST]


def _as_shown(roll: DiceRoll) -> ShownDice:
    text = without_links(roll.row or roll.label)
    if roll.table_id:
        return ShownDice(id=roll.key, text=text, dice="", working="", total=None)
    return ShownDice(id=roll.key, text=text, dice=roll.dice, working=roll.working, total=roll.total)


def shown_rolls(campaign: Campaign) -> list[ShownDice]:
    """Newest first."""
    return [_as_shown(roll) for roll in _latest_shown(campaign)]


def _in_words(old: list[ShownDice], new: list[ShownDice]) -> list[Change]:
    told = (
        f"{roll['dice']} {roll['text']}".strip() + (f": {roll['total']}" if roll["dice"] else "")
        for roll in new
        if roll not in old
    )
    gone = [Change("They no longer see a roll", only_loses=True)]
    return [Change(f"A roll: “{words}”") for words in told] or gone


SECTIONS.add(
    TableSection(
        name="shown_rolls",
        shape=list[ShownDice],
        template="player/world/dice/home.html",
        watches=(DiceRoll,),
        project=shown_rolls,
        in_words=_in_words,
        order=4,
        tab=Tab.NOW,
    )
)
SCREEN_PARTS.add(
    ScreenPart(
        name="shown_rolls",
        template="player/world/dice/screen.html",
        project=shown_rolls,
        order=70,
    )
)
