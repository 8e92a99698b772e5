from collections.abc import Mapping
from typing import Any, TypedDict, Unpack

from campaign.core.campaigns.models import Game
from campaign.core.hooks import Hook
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Key
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid, NotFound
from rules.steps import Illegal, listed
from rules.worgav.domains import HoldingKind
from rules.worgav.supply import CARGO, MOST_STOCK, Provision, Stock, restock
from worgav.domains.holdings import save_holding
from worgav.domains.managers import Manager, manage, report
from worgav.domains.models import Domain, Holding
from worgav.domains.queries import holdings_of
from worgav.domains.supply.models import Clearance, Hub

# Called as a domain draws on a hub: to refuse it, or to write what follows from it.
ON_DRAW = Hook[[UnitOfWork, Manager, Hub, Stock]]()


class Amounts(TypedDict, total=False):
    life_support: int
    combat_gear: int
    mission_supplies: int
    escorts: int
    briefings: int
    intelligence: int


def find_hub(work: UnitOfWork, domain: Domain, key: str, field: str | None = None) -> Hub:
    """A hub that has authorized the domain. Any other is refused as if it did not exist."""
    cleared = Clearance.objects.filter(
        hub=work.campaign.id_of(key), domain=domain, hub__archived=False
    ).first()
    if cleared is None:
        raise Invalid("No such hub has authorized this domain.", field) if field else NotFound()
    work.read_ids([cleared.id, cleared.hub_id])
    return cleared.hub


@action("supply.draw", "Supplies drawn", Game.WORGAV, for_players=True)
def draw(work: UnitOfWork, *, domain: str, hub: str, **amounts: Unpack[Amounts]) -> None:
    """Take provisions, if the hub has all of them. Cargo becomes holdings at the domain's depot."""
    manager = manage(work, domain)
    source, wanted = find_hub(work, manager.domain, hub), _asked(amounts, lowest=0)
    ON_DRAW(work, manager, source, wanted)
    _restock(work, source, wanted, -1)
    for provision in CARGO:
        if provision in wanted:
            _stow(work, manager.domain, provision, wanted[provision])
    report(work, manager, f"drew {_in_words(wanted)} from {source}")


@action("supply.allocate", "Supply allocated", Game.WORGAV)
def allocate(
    work: UnitOfWork, *, hub: str, source: Key | None = None, **amounts: Unpack[Amounts]
) -> None:
    """Add stock to a hub. It comes from the `source` hub, or else from Operating Base Command.

    An amount below 0 goes the other way.
    """
    to, sent = work.find(Hub, hub), _asked(amounts, lowest=-MOST_STOCK)
    origin = work.find(Hub, source, "source") if source else None
    if origin == to:
        raise Invalid("A hub cannot supply itself.", "source")
    if origin:
        _restock(work, origin, sent, -1)
    _restock(work, to, sent, +1)
    whence = f", from {origin}" if origin else ""
    work.say(f"Operating Base Command allocated {_in_words(sent)} to {to}{whence}")


def _asked(amounts: Mapping[str, Any], lowest: int) -> Stock:
    asked = {each: amounts[each] for each in Provision if amounts.get(each)}
    for provision, amount in asked.items():
        if not lowest <= amount <= MOST_STOCK:
            raise Invalid(f"An amount is from {lowest:,} to {MOST_STOCK:,}.", provision)
    if not asked:
        raise Invalid("Give an amount of at least one provision.")
    return asked


def _restock(work: UnitOfWork, hub: Hub, amounts: Stock, sign: int) -> None:
    try:
        ruled = restock(hub.name, hub.stock, {each: sign * n for each, n in amounts.items()})
    except Illegal as short:
        raise Conflict(short.message, short.field) from short
    for provision, amount in ruled.result.items():
        setattr(hub, provision, amount)
    work.save(hub)
    work.explain(hub.name, ruled.steps)


def _stow(work: UnitOfWork, domain: Domain, provision: Provision, amount: int) -> None:
    where = {"kind": HoldingKind.THING, "name": provision.label, "place_id": domain.depot_id}
    pile = holdings_of(domain).filter(**where).first()
    pile = pile or work.new(Holding, domain=domain, count=0, **where)
    pile.count += amount
    save_holding(work, pile)


def _in_words(amounts: Stock) -> str:
    return listed([f"{amount:,} {each.label.lower()}" for each, amount in amounts.items()])
