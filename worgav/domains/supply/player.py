from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import partial
from typing import TypedDict

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.keys import key_of
from campaign.core.rows.prepared import Columns, prepared
from campaign.world.knowledge.kinds import without_links
from rules.worgav.supply import Provision
from worgav.domains.player import MANAGERS, by_character
from worgav.domains.supply.models import Addressee, Clearance, Directive, Hub
from worgav.sections import section


class Stocked(TypedDict):
    provision: Provision
    name: str
    amount: int


class KnownHub(TypedDict):
    id: str
    name: str
    stock: list[Stocked]


class KnownDirective(TypedDict):
    name: str
    text: str


class Supply(TypedDict):
    domain: str
    hubs: list[KnownHub]
    directives: list[KnownDirective]


def stock_of(hub: Hub) -> list[Stocked]:
    return [{"provision": p, "name": p.label, "amount": n} for p, n in hub.stock.items()]


@prepared
def _clearances(domains: Collection[str]) -> QuerySet[Clearance]:
    cleared = Clearance.objects.filter(domain__in=domains, hub__archived=False)
    return cleared.select_related("hub").order_by("hub__searchable", "hub")


@prepared
def _issued(campaign: Campaign) -> Columns:
    issued = Directive.objects.filter(campaign=campaign, issued=True, archived=False)
    # By name, since the order of writing would show how long a draft had waited.
    return issued.order_by("searchable", "id").values_list("name", "text", "addressees__domain")


def supply_of(campaign: Campaign, domains: Collection[str]) -> dict[str, list[Supply]]:
    """Empty for a domain that has neither a hub nor a directive."""
    hubs: dict[str, list[KnownHub]] = defaultdict(list)
    for each in _clearances(domains):
        hub = each.hub
        hubs[each.domain_id].append({"id": hub.key, "name": hub.name, "stock": stock_of(hub)})

    directives: dict[str, list[KnownDirective]] = defaultdict(list)
    for name, text, to in _issued(campaign):
        for domain in [to] if to else domains:
            directives[domain].append({"name": name, "text": without_links(text)})
    return {
        domain: [{"domain": key_of(domain), "hubs": hubs[domain], "directives": directives[domain]}]
        for domain in domains
        if hubs[domain] or directives[domain]
    }


@section(
    "supply",
    "domains/directives.html",
    watches=(*MANAGERS, Hub, Clearance, Directive, Addressee),
    order=9,
)
def supply(campaign: Campaign, characters: Sequence[str]) -> dict[str, list[Supply]]:
    return by_character(characters, partial(supply_of, campaign))
