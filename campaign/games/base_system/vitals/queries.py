from django.db.models import Q, QuerySet

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.characters.models import Character
from campaign.core.characters.queries import party
from campaign.core.rows.prepared import first, prepared
from campaign.games.base_system.vitals.models import Vitals
from campaign.world.cast.models import CastMember, Kind
from campaign.world.cast.queries import cast


def all_vitals(campaign: Campaign) -> QuerySet[Vitals]:
    return Vitals.objects.filter(campaign=campaign).select_related("character", "individual")


def vitals_of(campaign: Campaign, key: str) -> Vitals | None:
    """By the key of a character or of an Individual."""
    return first(_owned_by(campaign, campaign.id_of(key)))


@prepared
def _owned_by(campaign: Campaign, owner: str) -> QuerySet[Vitals]:
    return all_vitals(campaign).filter(Q(character=owner) | Q(individual=owner))


def the_dead(campaign: Campaign) -> list[str]:
    fallen = Vitals.objects.filter(campaign=campaign, critical=0, character__isnull=False)
    return list(fallen.values_list("character", flat=True)) if campaign.plays(Game.BASE) else []


def person(campaign: Campaign, key: str) -> Character | CastMember | None:
    pk = campaign.id_of(key)
    individuals = cast(campaign).filter(kind=Kind.INDIVIDUAL)
    return party(campaign).filter(id=pk).first() or individuals.filter(id=pk).first()
