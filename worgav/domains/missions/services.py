from typing import Annotated, TypedDict

from django.db import models

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key, Name, OneLine
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.services import Saved
from campaign.core.refusals import Conflict, Denied, Invalid
from campaign.world.knowledge.kinds import without_links
from rules.steps import listed
from rules.worgav.supply import Stock
from worgav.domains.managers import THE_GM, Manager, check_commands, find_own, manage, report
from worgav.domains.missions.models import OPEN, Mission, Status
from worgav.domains.supply.models import Hub
from worgav.domains.supply.services import ON_DRAW, find_hub

MOST_OPEN = 10
DEEP_SPACE = "Deep Space"
REWARDS = ("reward_credits", "reward_xp")


class MissionChanges(TypedDict, total=False):
    name: Name
    kind: OneLine
    briefing: str
    opened_orders: str
    reward_credits: int
    reward_xp: int


class Move(models.TextChoices):
    CONFIRM_LIFE_SUPPORT = "confirm_life_support"
    SET_OUT = "set_out"
    OPEN_ORDERS = "open_orders"
    ACCOMPLISHED = "accomplished"
    FAILED = "failed"
    ABANDONED = "abandoned"


@action("mission.assign", "Mission assigned", Game.WORGAV, for_players=True)
def assign_mission(
    work: UnitOfWork,
    *,
    domain: str,
    name: Name,
    kind: OneLine = "",
    briefing: str = "",
    hub: Key | None = None,
    sealed_orders: str = "",
    reward_credits: int = 0,
    reward_xp: int = 0,
) -> Saved:
    """For the GM or the commander. With a `hub`, it is a Deep Space mission out of that hub.

    Only the GM can promise a reward. It is for each Champion, and the players read it.
    """
    manager = manage(work, domain)
    check_commands(manager)
    if (reward_credits or reward_xp) and not manager.is_gm:
        raise Denied("Only the GM can promise a reward.", REWARDS[not reward_credits])
    if Mission.objects.filter(domain=manager.domain, status__in=OPEN).count() >= MOST_OPEN:
        raise Conflict(f"A domain has at most {MOST_OPEN} missions open. End one first.")
    _check_kind(kind, hub, "hub")
    mission = work.create(
        Mission,
        domain=manager.domain,
        name=name,
        kind=kind or (DEEP_SPACE if hub else ""),
        briefing=briefing,
        assigned_by=manager.signature(),
        hub=find_hub(work, manager.domain, hub, "hub") if hub else None,
        sealed_orders=sealed_orders,
        reward_credits=reward_credits,
        reward_xp=reward_xp,
    )
    report(work, manager, f"assigned the mission {mission}", aloud=True)
    return {"id": mission.key}


@action("mission.edit", "Mission corrected", Game.WORGAV, for_players=True)
def edit_mission(
    work: UnitOfWork,
    *,
    domain: str,
    mission: str,
    values: MissionChanges,
    version: int | None = None,
) -> Saved:
    """Change only the fields in `values`.

    A commander can correct the name, type and briefing of a mission that the GM did not assign.
    """
    manager = manage(work, domain)
    row = find_own(work, manager, Mission, mission)
    check_commands(manager)
    if not manager.is_gm:
        if row.assigned_by == THE_GM:
            raise Denied("The GM assigned this mission, so only the GM can change it.")
        # A version would tell a player that the sealed orders had been rewritten.
        if version is not None:
            raise Denied("Only the GM can send a version.", "version")
        if beyond := sorted(values.keys() - {"name", "kind", "briefing"}):
            raise Denied("Only the GM can change this.", beyond[0])
        # A player reads only the words of its links. Saving those unchanged keeps the links.
        if values.get("briefing") == without_links(row.briefing):
            values = {**values, "briefing": row.briefing}
    work.expect(row, version)
    promised, opened = row.reward, bool(row.opened_orders)
    for name, value in values.items():
        setattr(row, name, value)
    if row.paid and row.reward != promised:
        raise Conflict("The reward has been paid. Undo that in the journal to change it.")
    if bool(row.opened_orders) != opened:
        raise Invalid("Only orders that have been opened can be reworded here.", "opened_orders")
    _check_kind(row.kind, row.hub_id, "kind")
    work.save(row)
    report(work, manager, f"corrected the mission {row}")
    return {"id": mission}


@action("mission.seal", "Orders sealed", Game.WORGAV, for_players=True)
def seal_orders(
    work: UnitOfWork, *, domain: str, mission: str, sealed_orders: Annotated[str, Ask(blank=True)]
) -> None:
    """Hand over sealed orders. Only the GM can then read or replace them, until they are opened.

    Empty orders take the sealed ones back.
    """
    manager, row = _find(work, domain, mission)
    check_commands(manager)
    if row.opened_orders:
        raise Conflict("This mission's orders have been opened.")
    replacing = bool(row.sealed_orders)
    if replacing and not manager.is_gm:
        raise Conflict("This mission already has sealed orders.")
    if not (sealed_orders or replacing):
        raise Invalid("Write the orders.", "sealed_orders")
    row.sealed_orders = sealed_orders
    work.save(row)
    if not sealed_orders:
        report(work, manager, f"took back the sealed orders of {row}")
    elif replacing:
        work.say(f"Replaced the sealed orders of {row}", secret=True)
    else:
        report(work, manager, f"sealed the orders of {row}")


@action("mission.advance", "Mission moved on", Game.WORGAV, for_players=True)
def advance_mission(work: UnitOfWork, *, domain: str, mission: str, step: Move) -> None:
    """Take one `step`. A Deep Space mission cannot set out until its checklist is done.

    Players open sealed orders once the mission is underway. Only the commander can end it.
    """
    manager, row = _find(work, domain, mission)
    steps = {
        Move.CONFIRM_LIFE_SUPPORT: _confirm_life_support,
        Move.SET_OUT: _set_out,
        Move.OPEN_ORDERS: _open_orders,
    }
    if step in steps:
        deed = steps[step](manager, row)
    else:
        check_commands(manager)
        if step == Move.ACCOMPLISHED and row.status == Status.ASSIGNED and not manager.is_gm:
            raise Conflict(f"The party has not set out on {row}.")
        row.status = Status(step)
        deed = f"ended {row}: {step}"
    work.save(row)
    report(work, manager, deed, aloud=step != Move.CONFIRM_LIFE_SUPPORT)


@ON_DRAW.add
def provision(work: UnitOfWork, manager: Manager, hub: Hub, drawn: Stock) -> None:
    """Tick off the supplies for missions waiting at this hub. In Deep Space, only a GM draws."""
    deep = Mission.objects.filter(domain=manager.domain, hub__isnull=False, status__in=OPEN)
    missions = work.read(deep.order_by("serial"))
    for row in missions:
        if row.status == Status.UNDERWAY and not manager.is_gm:
            raise Denied(f"{row} is in Deep Space, so only the GM can draw supplies.")
        if row.status == Status.ASSIGNED and row.hub_id == hub.id:
            row.drawn = sorted({*row.drawn, *(each.value for each in drawn)})
    work.save(*missions)


def _check_kind(kind: str, hub: str | None, field: str) -> None:
    if kind == DEEP_SPACE and not hub:
        raise Invalid("A Deep Space mission needs a Supply Hub to set out from.", field)


def _find(work: UnitOfWork, domain: str, mission: str) -> tuple[Manager, Mission]:
    manager = manage(work, domain)
    row = find_own(work, manager, Mission, mission)
    if row.status not in OPEN:
        raise Conflict(f"{row} is over.")
    return manager, row


def _confirm_life_support(manager: Manager, row: Mission) -> str:
    if not row.hub_id or row.life_support:
        raise Conflict("There is no life support rating to confirm.")
    row.life_support = True
    return f"confirmed the life support ratings for {row}"


def _set_out(manager: Manager, row: Mission) -> str:
    if row.status != Status.ASSIGNED:
        raise Conflict(f"{row} is already underway.")
    if undone := [item.lower() for item, done in row.checklist.items() if not done]:
        raise Conflict(f"Before it leaves for Deep Space, the party must {listed(undone)}.")
    row.status = Status.UNDERWAY
    return f"set out on {row}"


def _open_orders(manager: Manager, row: Mission) -> str:
    if row.opened_orders or not row.sealed_orders:
        raise Conflict("There are no sealed orders to open.")
    if row.status != Status.UNDERWAY and not manager.is_gm:
        raise Conflict("The orders stay sealed until the mission is underway.")
    row.opened_orders = row.sealed_orders
    return f"opened the sealed orders of {row}"
