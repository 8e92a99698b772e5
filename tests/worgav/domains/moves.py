from campaign.core.campaigns.models import Role, Seat
from rules.worgav.domains import Condition, GeneralOrder, HoldingKind
from tests.promises.moves import move
from worgav.domains import holdings, services
from worgav.domains.models import Domain, Finding, Holding, SpecialOrder


@move(holdings.add_holding)
def to_a_domain(pick):
    return {"domain": pick.key(Domain), "name": pick.name(), "kind": pick.one(*HoldingKind)}


@move(holdings.add_holding, secret=True)
def unclaimed(pick):
    return {"name": pick.name(), "kind": pick.one(*HoldingKind)}


@move(holdings.edit_holding)
def harm_lose_or_capture(pick):
    changes = {"condition": pick.one(*Condition)}, {"archived": True}, {"domain": pick.key(Domain)}
    return {"key": pick.key(Holding), "values": pick.one(*changes)}


@move(holdings.edit_holding, secret=True)
def change_a_rivals(pick):
    key = pick.key(Holding, domain__commander__npc=True)
    return {"key": key, "values": {"name": pick.name(), "condition": pick.one(*Condition)}}


@move(holdings.move_holding)
def send(pick):
    held = pick.row(Holding, portable=True, domain__isnull=False)
    place = pick.key(Holding, domain=held.domain, kind="place")
    return {"domain": held.domain.key, "holding": held.key, "place": place}


@move(holdings.recruit)
def locals_(pick):
    return {"domain": pick.key(Domain), "name": pick.name(), "count": pick.number(1, 2)}


@move(holdings.claim)
def a_loose_thing(pick):
    return {"domain": pick.key(Domain), "name": pick.name()}


@move(holdings.claim, secret=True)
def by_a_rival(pick):
    found = pick.row(Finding, domain__commander__npc=True)
    return {"domain": found.domain.key, "finding": found.key}


@move(services.set_quarters)
def flag(pick):
    place = pick.row(Holding, kind="place", domain__isnull=False)
    return {"domain": place.domain.key, "base": place.key, "hideouts": [place.key]}


@move(services.give_general_orders)
def general(pick):
    return {"domain": pick.key(Domain), "orders": [pick.one(*GeneralOrder)]}


@move(services.give_special_order)
def special(pick):
    return {"domain": pick.key(Domain), "text": pick.name()}


@move(services.end_special_order)
def strike(pick):
    order = pick.row(SpecialOrder)
    return {"domain": order.domain.key, "order": order.key}


@move(services.set_allies)
def trust(pick):
    return {"domain": pick.key(Domain), "members": pick.keys(Seat, role=Role.PLAYER)}


@move(services.record_finding)
def scout(pick):
    return {"domain": pick.key(Domain), "holding": pick.key(Holding), "note": pick.name()}


@move(services.forget_finding)
def forget(pick):
    found = pick.row(Finding)
    return {"domain": found.domain.key, "finding": found.key}
