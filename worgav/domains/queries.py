from collections.abc import Collection

from django.db.models import Q, QuerySet

from campaign.core.campaigns.models import Campaign, Role, Seat
from campaign.core.rows.prepared import Columns, prepared
from rules.worgav.domains import HoldingKind
from worgav.domains.models import Ally, Domain, Finding, Holding, Member, SpecialOrder


def holdings_of(domain: Domain) -> QuerySet[Holding]:
    return Holding.objects.filter(domain=domain, archived=False).order_by("serial")


def places_of(domain: Domain) -> QuerySet[Holding]:
    return holdings_of(domain).filter(kind=HoldingKind.PLACE)


def unclaimed(campaign: Campaign) -> QuerySet[Holding]:
    return Holding.objects.filter(campaign=campaign, domain=None, archived=False).order_by("serial")


def players_of(campaign: Campaign) -> QuerySet[Seat]:
    """Those who can be on a Master and Commander list."""
    seats = Seat.objects.filter(campaign=campaign, role=Role.PLAYER, user__isnull=False)
    return seats.filter(characters__archived=False).distinct().order_by("serial")


@prepared
def with_possible_friends(campaign: Campaign, domains: Collection[str]) -> QuerySet[Domain]:
    """These domains, and every other domain that has a side and so may be on theirs."""
    wanted = Q(id__in=domains) | (~Q(side="") & Q(archived=False))
    rows = Domain.objects.filter(wanted, campaign=campaign)
    return rows.order_by("serial")


@prepared
def members_in(domains: Collection[str]) -> QuerySet[Member]:
    members = Member.objects.filter(domain__in=domains, champion__archived=False)
    return members.select_related("champion").order_by("serial")


@prepared
def holdings_in(domains: Collection[str]) -> QuerySet[Holding]:
    return Holding.objects.filter(domain__in=domains, archived=False)


@prepared
def special_orders_in(domains: Collection[str]) -> QuerySet[SpecialOrder]:
    orders = SpecialOrder.objects.filter(domain__in=domains)
    return orders.order_by("serial")


@prepared
def allies_in(domains: Collection[str]) -> Columns:
    allies = Ally.objects.filter(domain__in=domains, seat__user__isnull=False).order_by("serial")
    return allies.values_list("domain", "seat", "seat__name")


@prepared
def findings_in(domains: Collection[str]) -> QuerySet[Finding]:
    return Finding.objects.filter(domain__in=domains).order_by("-serial")
