"""Who may manage a domain, and in whose name. Pages, endpoints and services all ask here."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from django.db.models import F, Value

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Seat
from campaign.core.hooks import Hook
from campaign.core.journal.for_players import notice
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Denied, Invalid, NotFound
from campaign.core.rows.caching import request_cached
from campaign.core.rows.models import CampaignRow
from campaign.core.rows.prepared import Columns, prepared
from campaign.world.knowledge.names import known_names
from worgav.domains.models import Ally, Domain, Member
from worgav.domains.naming import shared_in

THE_GM = "the GM"


class Capacity(StrEnum):
    GM = "gm"
    COMMANDER = "commander"
    CHAMPION = "champion"
    ALLY = "ally"


@dataclass(frozen=True)
class Manager:
    domain: Domain
    capacity: Capacity
    # A Champion's name, or an ally's own.
    name: str
    # The row that gives them the right.
    granted_by: Member | Ally | None = None

    @property
    def character_id(self) -> str | None:
        """The Champion in whose name they act. The GM and an ally have none."""
        return self.granted_by.champion_id if isinstance(self.granted_by, Member) else None

    def signature(self) -> str:
        """Their name on an order or a mission, which all of the domain's players read."""
        who = self.character_id
        return shared_in(self.domain, [who])[who] if who else self.name

    @property
    def is_gm(self) -> bool:
        return self.capacity is Capacity.GM

    @property
    def owns(self) -> bool:
        return self.capacity in (Capacity.GM, Capacity.COMMANDER)

    @property
    def commands(self) -> bool:
        """An ally can do all that the commander can, except change the list of allies."""
        return self.capacity is not Capacity.CHAMPION


# Called as somebody makes a change to a domain.
WHEN_MANAGED = Hook[[Manager]]()


def manager_of(seat: Seat | None, domain: Domain) -> Manager | None:
    """None if the seat may not manage the domain. The worker has no seat, and counts as the GM."""
    if seat is None or seat.is_gm:
        return Manager(domain, Capacity.GM, THE_GM)
    if domain.archived:
        return None
    played = Member.objects.filter(domain=domain, champion__player=seat, champion__archived=False)
    own = list(played.select_related("champion").order_by("serial"))
    if member := next((m for m in own if m.champion_id == domain.commander_id), None):
        return Manager(domain, Capacity.COMMANDER, member.champion.name, member)
    listed = Ally.objects.filter(domain=domain, seat=seat, seat__characters__archived=False)
    if ally := listed.first():
        return Manager(domain, Capacity.ALLY, seat.name, ally)
    return Manager(domain, Capacity.CHAMPION, own[0].champion.name, own[0]) if own else None


def manager_for(seat: Seat, key: str) -> Manager:
    """For a page about the domain in a URL. Raises `NotFound` if the seat may not manage it."""
    if manager := manager_of(seat, row_in(seat.campaign, Domain, key)):
        return manager
    raise NotFound()


def manage(work: UnitOfWork, key: str) -> Manager:
    """`manager_for`, for a service."""
    domain = work.find(Domain, key, live=False)
    manager = manager_of(work.seat, domain)
    if manager is None:
        raise NotFound()
    if domain.archived:
        raise Invalid(f"{domain} is archived. Restore it first.")
    work.read([manager.granted_by] if manager.granted_by else [])
    WHEN_MANAGED(manager)
    return manager


def find_own[Row: CampaignRow](
    work: UnitOfWork, manager: Manager, model: type[Row], key: str
) -> Row:
    """The row in a URL under a domain. Raises `NotFound` if it belongs to another domain."""
    row = work.find(model, key, live=False)
    if row.serializable_value("domain") != manager.domain.id:
        raise NotFound()
    return row


def check_commands(manager: Manager) -> None:
    if not manager.commands:
        raise Denied("Only the commander, an ally on their list, or the GM can do this.")


def report(work: UnitOfWork, manager: Manager, deed: str, *, aloud: bool = False) -> None:
    """Journal what was done. If `aloud`, or done by an ally, the Champions' feeds show it too."""
    work.say(f"{manager.domain}: {manager.name} {deed}", to_player=True)
    news = []
    if aloud or manager.capacity is Capacity.ALLY:
        readers, who = _champions(manager.domain), manager.character_id
        called = known_names([(reader, who) for reader in readers] if who else [])
        for reader in readers:
            name = called[reader, who] if who else manager.name
            news.append(notice(work, reader, f"{manager.domain}: {name} {deed}"))
    work.save(*news)


def tell_champions(work: UnitOfWork, domain: Domain, text: str) -> None:
    work.save(*(notice(work, each, text) for each in _champions(domain)))


def _champions(domain: Domain) -> list[str]:
    members = Member.objects.filter(domain=domain, champion__npc=False).order_by("serial")
    return list(members.values_list("champion", flat=True))


@request_cached
@prepared
def _places(characters: tuple[str, ...]) -> Columns:
    members = Member.objects.filter(champion__in=characters, domain__archived=False)
    allies = Ally.objects.filter(seat__characters__in=characters, domain__archived=False)
    own = members.values_list(Value(0), "serial", "champion", "domain", F("domain__commander"))
    trusted = allies.values_list(
        Value(1), "serial", "seat__characters", "domain", F("domain__commander")
    )
    return own.union(trusted, all=True)


def domains_of(characters: Sequence[str]) -> dict[str, dict[str, Capacity]]:
    """For each character, the ids of the domains that their player manages: their own first."""
    managed: dict[str, dict[str, Capacity]] = {character: {} for character in characters}
    for listed, _, character, domain, commander in sorted(_places(tuple(characters))):
        lesser = Capacity.ALLY if listed else Capacity.CHAMPION
        managed[character][domain] = Capacity.COMMANDER if character == commander else lesser
    return managed
