"""Gaining, moving and losing people, places and things."""

from collections.abc import Mapping
from copy import copy
from typing import Annotated, Any, TypedDict, Unpack

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key, Name, OneLine
from campaign.core.journal.unit_of_work import UnitOfWork, check_fields
from campaign.core.lists.services import Saved
from campaign.core.refusals import Conflict, Denied, Invalid, NotFound
from rules.worgav.domains import Condition, Duty, HoldingKind, platoon
from rules.worgav.skills import check_level
from worgav.champions.services import ScoreChanges
from worgav.domains.managers import Manager, find_own, manage, report
from worgav.domains.models import Domain, Finding, Holding
from worgav.domains.queries import places_of

MOST_HOLDINGS = 500


class Traits(ScoreChanges, total=False):
    count: int
    condition: Condition
    portable: bool
    hideout: bool
    duty: Duty
    level: int


class NameAndPlace(TypedDict, total=False):
    name: Name
    place: Key | None


class HoldingChanges(Traits, NameAndPlace, total=False):
    domain: Key | None
    archived: bool


def find_place(work: UnitOfWork, domain: Domain | None, key: str, field: str) -> Holding:
    place = domain and places_of(domain).filter(id=work.campaign.id_of(key)).first()
    if not place:
        raise Invalid("This domain holds no such place.", field)
    return work.read([place])[0]


def check_room(work: UnitOfWork, domain: Domain, holding: Holding) -> None:
    """Refuse a new or changed holding that the domain has no room for."""
    rows = Holding.objects.filter(domain=domain).exclude(id=holding.id)
    if rows.filter(archived=False).count() >= MOST_HOLDINGS:
        told = f"A domain lists at most {MOST_HOLDINGS} holdings. Group similar ones with a count."
        raise Invalid(told, "name")
    if holding.duty == Duty.RECRUIT:
        # Read lost and promoted people too: undoing either change would refill the platoon.
        people = work.read(rows.filter(kind=HoldingKind.PERSON))
        serving = sum(p.count for p in people if p.duty == Duty.RECRUIT and not p.archived)
        work.explain(holding.name, platoon(serving, holding.count).steps)


def save_holding(work: UnitOfWork, holding: Holding) -> None:
    holding.clean()
    check_fields(holding, exclude={"campaign", "domain", "place"})
    check_level(holding.level)
    if holding.kind == HoldingKind.PLACE and holding.place_id:
        raise Invalid("Only people and things are kept at a place.", "place")
    if holding.hideout and holding.kind != HoldingKind.PLACE:
        raise Invalid("Only a place can be a hideout.", "hideout")
    if holding.domain and not holding.archived:
        check_room(work, holding.domain, holding)
    work.save(holding)


@action("holding.add", "Holding added", Game.WORGAV)
def add_holding(
    work: UnitOfWork,
    *,
    name: Name,
    kind: HoldingKind,
    domain: Key | None = None,
    place: Key | None = None,
    **traits: Unpack[Traits],
) -> Saved:
    """Give a domain a person, place or thing. With no `domain`, it waits to be claimed."""
    holder = work.find(Domain, domain, "domain") if domain else None
    holding = work.new(Holding, domain=holder, name=name, kind=kind, **traits)
    holding.place = find_place(work, holder, place, "place") if place else None
    save_holding(work, holding)
    work.say(f"{holder} holds {holding}" if holder else f"{holding} is unclaimed")
    return {"id": holding.key}


@action("holding.edit", "Holding changed or lost", Game.WORGAV)
def edit_holding(
    work: UnitOfWork, *, key: str, values: HoldingChanges, version: int | None = None
) -> Saved:
    """Change only the fields in `values`. `archived` means lost or dead; `domain`, captured."""
    holding = work.find(Holding, key, live=False)
    work.expect(holding, version)
    old = copy(holding)
    rest: dict[str, Any] = dict(values)
    if "domain" in rest:
        captor = rest.pop("domain")
        holding.domain = work.find(Domain, captor, "domain") if captor else None
    if holding.domain_id != old.domain_id:
        holding.place, holding.hideout = None, False
    _write(work, holding, rest)
    if old.domain and (holding.archived or holding.domain_id != old.domain_id):
        _give_up(work, old.domain, holding)
    if holding.archived != old.archived:
        work.say(f"{holding} is {'lost' if holding.archived else 'restored'}")
    elif holding.domain_id != old.domain_id:
        work.say(f"{holding} passes to {holding.domain or 'nobody'}")
    else:
        work.say(f"Edited {holding}")
    return {"id": key}


@action("holding.move", "Holding moved or renamed", Game.WORGAV, for_players=True)
def move_holding(
    work: UnitOfWork, *, domain: str, holding: str, **values: Unpack[NameAndPlace]
) -> Saved:
    """Rename a holding, or move it to one of the domain's places. A null `place` is the field."""
    manager = manage(work, domain)
    row = find_own(work, manager, Holding, holding)
    if row.archived:
        raise NotFound()
    was = row.name, row.place_id
    _write(work, row, values)
    if row.place_id == was[1]:
        report(work, manager, f"renamed {was[0]} to {row}" if row.name != was[0] else f"kept {row}")
    elif row.portable:
        report(work, manager, f"moved {row} to {row.place or 'the field'}")
    else:
        raise Denied(f"{row} cannot be carried.", "place")
    return {"id": holding}


@action("holding.recruit", "Recruited", Game.WORGAV, for_players=True)
def recruit(
    work: UnitOfWork,
    *,
    domain: str,
    name: Annotated[Name, Ask(help="The name of one henchman, or of a group.")],
    count: Annotated[int, Ask("How many", initial=1, needed=True)] = 1,
) -> Saved:
    """Recruit ordinary locals at the base, up to a platoon of 16."""
    manager = manage(work, domain)
    holding = _new(work, manager, HoldingKind.PERSON, name=name, count=count)
    report(work, manager, f"recruited {holding}")
    return {"id": holding.key}


@action("holding.claim", "Claim", Game.WORGAV, for_players=True)
def claim(
    work: UnitOfWork,
    *,
    domain: str,
    finding: Key | None = None,
    name: Name = "",
    count: int = 1,
    codex_action: OneLine = "",
) -> Saved:
    """Claim what the domain has found, by its `finding`, or pick up anything else by `name`.

    The first claim wins. A later one is a 409 that does not say who has it, or what became of it.
    """
    manager = manage(work, domain)
    if bool(finding) == bool(name.strip()):
        raise Invalid("Either choose something that was found, or type a name.", "name")
    if finding:
        holding = _take(work, manager.domain, finding)
    else:
        holding = _new(work, manager, HoldingKind.THING, name=name, count=count)
    report(work, manager, f"claimed {holding}" + (f", by {codex_action}" if codex_action else ""))
    return {"id": holding.key}


def _take(work: UnitOfWork, domain: Domain, key: str) -> Holding:
    finding = Finding.objects.filter(id=work.campaign.id_of(key), domain=domain).first()
    if not (finding and finding.holding):
        raise Invalid("This domain has found no such thing.", "finding")
    (holding,) = work.read([finding.holding])
    # Check this first. Otherwise a full domain could claim just to learn whether a rival has it.
    check_room(work, domain, holding)
    if holding.domain_id or holding.archived:
        raise Conflict(f"{finding.holding_name} is not there to be claimed.", "finding")
    holding.domain = domain
    work.save(holding)
    work.delete(finding)
    return holding


def _new(work: UnitOfWork, manager: Manager, kind: HoldingKind, **values: Any) -> Holding:
    domain = manager.domain
    holding = work.new(Holding, domain=domain, kind=kind, place_id=domain.base_id, **values)
    save_holding(work, holding)
    return holding


def _write(work: UnitOfWork, holding: Holding, values: Mapping[str, Any]) -> None:
    for name, value in values.items():
        if name == "place":
            holding.place = find_place(work, holding.domain, value, name) if value else None
        else:
            setattr(holding, name, value)
    save_holding(work, holding)


def _give_up(work: UnitOfWork, domain: Domain, holding: Holding) -> None:
    """Nothing of the domain's may point to a place that it has lost."""
    if domain.base_id == holding.id:
        domain.base = None
    if domain.depot_id == holding.id:
        domain.depot = None
    stranded = list(Holding.objects.filter(place=holding))
    for each in stranded:
        each.place = None
    work.save(*stranded)
    work.save(domain, revised=holding.domain_id != domain.id)
