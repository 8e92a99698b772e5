from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import TypedDict

from django.db.models import BooleanField, ExpressionWrapper, F, Q, QuerySet, Window
from django.db.models.functions import RowNumber

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.keys import key_of
from campaign.core.rows.prepared import prepared
from campaign.world.knowledge.kinds import without_links
from worgav.domains.missions.models import OPEN, Mission, Status
from worgav.domains.models import Domain
from worgav.domains.player import MANAGERS, by_character
from worgav.domains.supply.models import Hub
from worgav.sections import section

ENDED_SHOWN = 5


class Item(TypedDict):
    text: str
    done: bool


class KnownMission(TypedDict):
    id: str
    domain: str
    name: str
    kind: str
    briefing: str
    assigned_by: str
    status: Status
    open: bool
    # The hub of a Deep Space mission, and what must be done before it leaves.
    hub: str | None
    life_support: bool
    checklist: list[Item]
    # Whether there are orders that nobody has opened. `orders` is empty until somebody does.
    sealed: bool
    orders: str
    # For each Champion: in words, and as numbers.
    reward: str
    reward_credits: int
    reward_xp: int
    paid: bool


@prepared
def _shown(domains: Collection[str]) -> QuerySet[Mission]:
    is_open = ExpressionWrapper(Q(status__in=OPEN), BooleanField())
    age = Window(RowNumber(), partition_by=[F("domain"), is_open], order_by="-serial")
    rows = Mission.objects.filter(domain__in=domains).select_related("hub").annotate(age=age)
    return rows.filter(Q(age__lte=ENDED_SHOWN) | Q(status__in=OPEN))


def missions_of(domains: Collection[str], *, for_gm: bool = False) -> dict[str, list[KnownMission]]:
    """Each domain's open missions, and then the last few that it ended."""
    known = defaultdict(list)
    for row in sorted(_shown(domains), key=lambda row: (row.status not in OPEN, -row.serial)):
        known[row.domain_id].append(known_mission(row, for_gm=for_gm))
    return known


def all_of(domain: Domain) -> QuerySet[Mission]:
    return Mission.objects.filter(domain=domain).select_related("hub")


def known_mission(row: Mission, *, for_gm: bool = False) -> KnownMission:
    """Players get only the words of each link, since its target may be a secret."""
    return {
        "id": row.key,
        "domain": key_of(row.domain_id),
        "name": row.name,
        "kind": row.kind,
        "briefing": row.briefing if for_gm else without_links(row.briefing),
        "assigned_by": row.assigned_by,
        "status": Status(row.status),
        "open": row.status in OPEN,
        "hub": row.hub.name if row.hub else None,
        "life_support": row.life_support,
        "checklist": [{"text": text, "done": done} for text, done in row.checklist.items()],
        "sealed": bool(row.sealed_orders) and not row.opened_orders,
        "orders": row.opened_orders if for_gm else without_links(row.opened_orders),
        "reward": row.reward,
        "reward_credits": row.reward_credits,
        "reward_xp": row.reward_xp,
        "paid": row.paid,
    }


@section("missions", "domains/missions.html", watches=(*MANAGERS, Mission, Hub), order=9)
def missions(campaign: Campaign, characters: Sequence[str]) -> dict[str, list[KnownMission]]:
    return by_character(characters, missions_of)
