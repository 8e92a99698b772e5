from collections.abc import Callable, Iterable

from django.db.models import QuerySet

from campaign.campaigns.models import Campaign
from campaign.cast.models import CastMember, Character
from campaign.features import Slot
from campaign.rows.prepared import prepared
from campaign.rows.readings import asked_once


def party(campaign: Campaign) -> QuerySet[Character]:
    playing = Character.objects.filter(campaign=campaign, npc=False, archived=False)
    return playing.order_by("serial")


the_party = asked_once(prepared(party))

# Each gives the ids of the characters who are dead by one game's rules.
DEAD = Slot[Callable[[Campaign], Iterable[str]]]()


def dead_characters(campaign: Campaign) -> set[str]:
    return {character for find in DEAD for character in find(campaign)}


def cast(campaign: Campaign) -> QuerySet[CastMember]:
    return CastMember.objects.filter(campaign=campaign, archived=False)


def holders(campaign: Campaign) -> QuerySet[CastMember]:
    """Those who hold an opinion of their own: Affiliations, and Individuals who are in none."""
    return cast(campaign).filter(affiliation=None)
