from django.db.models import QuerySet
from django.db.models.functions import Coalesce

from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.core.rows.prepared import prepared
from standing.reputation.models import Event, PairedRow, Reputation


def in_play[Paired: PairedRow](rows: QuerySet[Paired]) -> QuerySet[Paired]:
    """Skips archived characters. A rating with an archived target still counts."""
    return rows.filter(character__archived=False)


def by_name[Paired: PairedRow](rows: QuerySet[Paired]) -> QuerySet[Paired]:
    name = Coalesce("target__searchable", "folded")
    return rows.select_related("character", "target").order_by("character__serial", name, "serial")


def entries(campaign: Campaign) -> QuerySet[Reputation]:
    return in_play(Reputation.objects.filter(campaign=campaign))


@prepared
def strongest(campaign: Campaign) -> QuerySet[Reputation]:
    rated = entries(campaign).filter(rating__gt=0).select_related("character", "target")
    return rated.order_by("-rating", "-serial")[:6]


@prepared
def of_character(character: Character, *, most: int) -> QuerySet[Reputation]:
    return by_name(Reputation.objects.filter(character=character))[:most]


def saved_events(campaign: Campaign) -> QuerySet[Event]:
    return in_play(Event.objects.filter(campaign=campaign, saved=True)).order_by("serial")


def history(entry: Reputation) -> QuerySet[Event]:
    """Newest first."""
    same = {"character": entry.character_id, "target": entry.target_id, "folded": entry.folded}
    return Event.objects.filter(**same).order_by("-serial")
