from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.prepared import Columns, prepared
from campaign.world.dice.models import DiceRoll, RandomTable
from rules.dice_notation import looks_like_dice


def is_roll(text: str) -> bool:
    """Whether this was meant as dice. Rolling it may still be refused, with the reason."""
    return looks_like_dice(text)


def rolls_of(campaign: Campaign) -> QuerySet[DiceRoll]:
    """Newest first."""
    rolls = DiceRoll.objects.filter(campaign=campaign).select_related("table")
    return rolls.defer("table__rows").order_by("-serial")


@prepared
def latest_rolls(campaign: Campaign, *, most: int) -> QuerySet[DiceRoll]:
    return rolls_of(campaign)[:most]


def live_tables(campaign: Campaign) -> QuerySet[RandomTable]:
    return RandomTable.objects.filter(campaign=campaign, archived=False)


@prepared
def newest_tables(campaign: Campaign, *, most: int) -> Columns:
    return live_tables(campaign).order_by("-serial").values_list("id", "name")[:most]
