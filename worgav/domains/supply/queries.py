from django.db.models import QuerySet

from worgav.domains.models import Domain
from worgav.domains.supply.models import Hub


def hubs_of(domain: Domain) -> QuerySet[Hub]:
    """To a domain's players, a hub that has not authorized it does not exist."""
    return Hub.objects.filter(clearances__domain=domain, archived=False)
