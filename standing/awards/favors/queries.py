from campaign.world.cast.models import CastMember
from standing.awards.favors.models import Favor


def favors_toward(member: CastMember) -> list[Favor]:
    """Their own, then their Affiliation's; each in the order that the GM wrote them."""
    rows = Favor.objects.filter(target__in={member.id, member.holder_id}, archived=False)
    return sorted(rows, key=lambda favor: (favor.target_id != member.id, favor.serial))
