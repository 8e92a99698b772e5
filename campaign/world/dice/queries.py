from django.db.models import QuerySet

from campaign.core.campaigns.lookups import by_id
from campaign.core.campaigns.models import Campaign
from campaign.core.rows.prepared import Columns, prepared
from campaign.core.rows.wikilinks import links_in
from campaign.core.subjects.models import Subject, SubjectKind
from campaign.world.dice.models import DiceRoll, RandomTable, Target
from campaign.world.links.queries import targets_in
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


def links_of(campaign: Campaign, table: RandomTable, text: str) -> dict[str, Target]:
    """Where the links in this part of a table lead, by what was typed."""
    typed = {link.typed for link in links_in(text)}
    bound = targets_in(campaign, [table.id])[table.id] if typed else {}
    ids = {name: pk for name, pk in bound.items() if name in typed}
    subjects = by_id(Subject, list(ids.values()))
    return {
        name: Target(kind=SubjectKind(subjects[pk].kind), key=subjects[pk].key)
        for name, pk in ids.items()
    }
