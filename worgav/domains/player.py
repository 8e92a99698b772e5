"""What a domain's players know about it. The GM's page shows these same values."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import asdict
from typing import TypedDict

from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.characters.models import Character
from campaign.core.rows import names
from campaign.core.rows.keys import key_of
from campaign.world.knowledge.models import KnownSubject
from campaign.world.knowledge.names import known_names, names_for
from campaign.world.knowledge.sources import NAME_SOURCES
from rules.worgav.domains import (
    Condition,
    Duty,
    GeneralOrder,
    Headquarters,
    HoldingKind,
    unit_scale,
)
from worgav.domains import queries
from worgav.domains.managers import Capacity, domains_of
from worgav.domains.models import Ally, Domain, Finding, Holding, Member, SpecialOrder
from worgav.domains.naming import DomainNames
from worgav.domains.tables import UNIT_SCALE
from worgav.sections import section
from worgav.tables.lost import Filled
from worgav.tables.models import FilledTable

# What a section that uses `by_character` watches, besides its own rows.
MANAGERS = (Domain, Member, Ally)


class KnownMember(TypedDict):
    id: str
    name: str
    commands: bool
    # Where they are jacked in, if they are.
    spawn: int | None


class KnownHolding(TypedDict):
    id: str
    name: str
    count: int
    condition: Condition
    # The word for its condition: a person is "Wounded" where a thing is "Damaged".
    state: str
    portable: bool
    place: str | None
    place_name: str
    base: bool
    depot: bool
    hideout: bool
    # Null for what is not a person.
    duty: Duty | None
    abilities: dict[str, int] | None
    level: int


class Scale(TypedDict):
    heads: int
    n: int
    size: int
    # From the campaign's table, and so perhaps empty.
    unit: str
    plot: str


class KnownOrder(TypedDict):
    kind: GeneralOrder
    name: str
    expands: bool


class KnownSpecialOrder(TypedDict):
    id: str
    to: str | None
    text: str
    given_by: str


class KnownAlly(TypedDict):
    id: str
    name: str


class KnownFinding(TypedDict):
    id: str
    rival: str
    holding: str
    note: str
    date: str


class Neighbour(TypedDict):
    name: str
    commander: str | None


class KnownDomain(TypedDict):
    id: str
    name: str
    side: str
    champions: list[KnownMember]
    base: str | None
    headquarters: str
    scale: Scale
    recruits: int
    people: list[KnownHolding]
    places: list[KnownHolding]
    things: list[KnownHolding]
    general_orders: list[KnownOrder]
    orders_by: str
    special_orders: list[KnownSpecialOrder]
    allies: list[KnownAlly]
    same_side: list[Neighbour]
    found: list[KnownFinding]


class ManagedDomain(KnownDomain):
    capacity: Capacity


def by_character[T](
    characters: Sequence[str], project: Callable[[Collection[str]], Mapping[str, list[T]]]
) -> dict[str, list[T]]:
    """Regroup what `project` lists for each domain under the characters who manage that domain."""
    managed = domains_of(characters)
    ids = {domain for domains in managed.values() for domain in domains}
    known = project(ids) if ids else {}
    return {
        character: [item for domain in domains for item in known.get(domain, [])]
        for character, domains in managed.items()
    }


def known_domain(seat: Seat, domain: Domain) -> KnownDomain:
    unnamed = _unnamed(seat.campaign, [domain.id])[domain.id]
    return _named(unnamed, names_for(seat, _characters_in(unnamed)))


def _characters_in(unnamed: KnownDomain) -> set[str]:
    named = [
        *(member["name"] for member in unnamed["champions"]),
        *(order["to"] for order in unnamed["special_orders"]),
        *(friend["commander"] for friend in unnamed["same_side"]),
    ]
    return set(filter(None, named))


def _named(unnamed: KnownDomain, called: Mapping[str, str]) -> KnownDomain:
    return {
        **unnamed,
        "champions": [{**m, "name": called[m["name"]]} for m in unnamed["champions"]],
        "special_orders": [
            {**order, "to": order["to"] and called[order["to"]]}
            for order in unnamed["special_orders"]
        ],
        "same_side": [
            {**friend, "commander": friend["commander"] and called[friend["commander"]]}
            for friend in unnamed["same_side"]
        ],
    }


def _unnamed(campaign: Campaign, ids: Collection[str]) -> dict[str, KnownDomain]:
    """With an id in place of each character's name, since each reader has names of their own."""
    everyone = queries.with_possible_friends(campaign, ids)
    known = {d.id: _outline(d, everyone) for d in everyone if d.id in ids}
    rows = {domain.id: domain for domain in everyone}

    for member in queries.members_in(ids):
        commands = member.champion_id == rows[member.domain_id].commander_id
        spawn = member.foci[0] if member.foci else None
        known[member.domain_id]["champions"].append(
            {"id": member.key, "name": member.champion_id, "commands": commands, "spawn": spawn}
        )
    held = defaultdict(list)
    for holding in queries.holdings_in(ids):
        held[holding.domain_id].append(holding)
    scales = UNIT_SCALE.of(campaign)
    for domain_id, domain in known.items():
        _add_holdings(domain, rows[domain_id], held[domain_id], scales)

    for order in queries.special_orders_in(ids):
        known[order.domain_id]["special_orders"].append(
            {
                "id": order.key,
                "to": order.champion_id,
                "text": order.text,
                "given_by": order.given_by,
            }
        )
    for domain_id, seat_id, name in queries.allies_in(ids):
        known[domain_id]["allies"].append({"id": key_of(seat_id), "name": name})
    for found in queries.findings_in(ids):
        known[found.domain_id]["found"].append(
            {
                "id": found.key,
                "rival": found.rival_name,
                "holding": found.holding_name,
                "note": found.note,
                "date": found.date,
            }
        )
    return known


def _outline(domain: Domain, everyone: Sequence[Domain]) -> KnownDomain:
    side = names.fold(domain.side)
    friends = [d for d in everyone if side and names.fold(d.side) == side and d != domain]
    return {
        "id": domain.key,
        "name": domain.name,
        "side": domain.side,
        "champions": [],
        "base": None,
        "headquarters": Headquarters(domain.headquarters).label,
        "scale": {"heads": 0, "n": 0, "size": 1, "unit": "", "plot": ""},
        "recruits": 0,
        "people": [],
        "places": [],
        "things": [],
        "general_orders": [
            {"kind": order, "name": order.label, "expands": order.expands}
            for order in map(GeneralOrder, domain.general_orders)
        ],
        "orders_by": domain.orders_by,
        "special_orders": [],
        "allies": [],
        "same_side": [
            {"name": d.name, "commander": d.commander_id} for d in friends if not d.archived
        ],
        "found": [],
    }


def _add_holdings(known: KnownDomain, domain: Domain, held: list[Holding], scales: Filled) -> None:
    called = {holding.id: holding.name for holding in held}
    lists = dict(zip(HoldingKind, (known["people"], known["places"], known["things"]), strict=True))
    # Sort by name. The order of creation would hint at when the GM made each secret row.
    for row in sorted(held, key=lambda row: (names.searchable(row.name), row.id)):
        kind, condition = HoldingKind(row.kind), Condition(row.condition)
        lists[kind].append(
            {
                "id": row.key,
                "name": row.name,
                "count": row.count,
                "condition": condition,
                "state": condition.said_of(kind),
                "portable": row.portable,
                "place": key_of(row.place_id) if row.place_id else None,
                "place_name": called.get(row.place_id or "", ""),
                "base": row.id == domain.base_id,
                "depot": row.id == domain.depot_id,
                "hideout": row.hideout,
                "duty": Duty(row.duty) if row.duty else None,
                "abilities": asdict(row.abilities) if row.duty else None,
                "level": row.level,
            }
        )
    known["base"] = called.get(domain.base_id or "")
    known["recruits"] = sum(row.count for row in held if row.duty == Duty.RECRUIT)
    heads = len(known["champions"]) + sum(person["count"] for person in known["people"])
    n = unit_scale(heads)
    unit, plot = scales.text(n, "unit"), scales.text(n, "plot")
    known["scale"] = {"heads": heads, "n": n, "size": 2**n, "unit": unit, "plot": plot}


@section(
    "domains",
    "domains/summary.html",
    watches=(*MANAGERS, Holding, SpecialOrder, Finding, Character, KnownSubject, FilledTable),
    order=8,
    borrows=("hibernation",),
)
def managed(campaign: Campaign, characters: Sequence[str]) -> dict[str, list[ManagedDomain]]:
    theirs = domains_of(characters)
    ids = {domain for domains in theirs.values() for domain in domains}
    unnamed = _unnamed(campaign, ids) if ids else {}
    shown = {who: {c for d in theirs[who] for c in _characters_in(unnamed[d])} for who in theirs}
    given = known_names([(who, other) for who in shown for other in shown[who]])
    known: dict[str, list[ManagedDomain]] = {}
    for who, domains in theirs.items():
        called = {other: given[who, other] for other in shown[who]}
        known[who] = [
            {**_named(unnamed[domain], called), "capacity": capacity}
            for domain, capacity in domains.items()
        ]
    return known


NAME_SOURCES.add(DomainNames(Member, "champion"))
