from django.db.models import F, QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.caching import request_cached
from campaign.core.rows.prepared import first, prepared
from campaign.world.cast.models import CastMember, Kind
from campaign.world.scene.queries import present
from campaign.world.turn_order.models import Combatant, Fight, Stage


@request_cached
def running_fight(campaign: Campaign) -> Fight | None:
    return first(_running(campaign))


@prepared
def _running(campaign: Campaign) -> QuerySet[Fight]:
    return Fight.objects.filter(campaign=campaign, stage=Stage.RUNNING)


@prepared
def combatants_of(fight: Fight) -> QuerySet[Combatant]:
    """Each has its `subject`, and that subject's known name as `known_as`."""
    rows = Combatant.objects.filter(fight=fight).select_related("subject")
    return rows.annotate(known_as=F("subject__profile__known_as")).order_by("serial")


def fighters_present(campaign: Campaign) -> list[CastMember]:
    return [each for each in present(campaign) if each.kind == Kind.INDIVIDUAL and not each.dead]
