"""A domain's flag, orders, allies and findings. Its holdings are in `holdings`."""

from collections.abc import Sequence
from typing import TypedDict, Unpack

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Key, OneLine
from campaign.core.journal.for_players import notice
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.services import Saved
from campaign.core.refusals import Conflict, Denied, Invalid
from rules.steps import Step, listed
from rules.worgav.domains import GeneralOrder, Headquarters
from worgav.domains.company import company_hype
from worgav.domains.holdings import find_place
from worgav.domains.managers import find_own, manage, report, tell_champions
from worgav.domains.models import Ally, Domain, Finding, Holding, Member, SpecialOrder
from worgav.domains.naming import shared_in
from worgav.domains.queries import places_of, players_of
from worgav.rolls.attempts import COMPANY

MOST_SPECIAL_ORDERS = 50

COMPANY.add(company_hype)


class Quarters(TypedDict, total=False):
    base: Key | None
    depot: Key | None
    hideouts: Sequence[Key]
    headquarters: Headquarters


@action("domain.quarter", "Base, depot or hideouts", Game.WORGAV, for_players=True)
def set_quarters(work: UnitOfWork, *, domain: str, **given: Unpack[Quarters]) -> None:
    """Choose the `base`, `depot` and `hideouts`. A field that is left out does not change."""
    manager = manage(work, domain)
    row = manager.domain
    for field in ("base", "depot"):
        if field in given:
            key = given[field]
            setattr(row, field, find_place(work, row, key, field) if key else None)
    row.headquarters = given.get("headquarters", row.headquarters)
    if "hideouts" in given:
        places = list(places_of(row))
        if not set(given["hideouts"]) <= {place.key for place in places}:
            raise Invalid("This domain holds no such place.", "hideouts")
        for place in places:
            place.hideout = place.key in given["hideouts"]
        work.save(*places)
    work.save(row)
    flag = f"the flag at {row.base}" if row.base else "no flag"
    report(work, manager, f"set its base and hideouts, with {flag}")


@action("domain.orders", "General orders", Game.WORGAV, for_players=True)
def give_general_orders(work: UnitOfWork, *, domain: str, orders: Sequence[GeneralOrder]) -> None:
    """Replace the domain's general orders. Orders to expand are ignored in hibernation."""
    manager = manage(work, domain)
    given = [order for order in GeneralOrder if order in orders]
    manager.domain.general_orders = [order.value for order in given]
    manager.domain.orders_by = manager.signature()
    work.save(manager.domain)
    if waiting := [order.label for order in given if order.expands]:
        work.explain(
            listed(waiting), [Step("These are carried out only with somebody in command.")]
        )
    words = listed([order.label.lower() for order in given]) or "none"
    report(work, manager, f"gave general orders: {words}")


@action("domain.special", "Special order", Game.WORGAV, for_players=True)
def give_special_order(
    work: UnitOfWork, *, domain: str, text: OneLine, member: Key | None = None
) -> Saved:
    """Give an order in your own words: to one `member` of the domain, or to all its Champions."""
    manager = manage(work, domain)
    members = Member.objects.filter(domain=manager.domain)
    to = members.filter(id=work.campaign.id_of(member)).first() if member else None
    if member and not to:
        raise Invalid("This domain has no such Champion.", "member")
    if SpecialOrder.objects.filter(domain=manager.domain).count() >= MOST_SPECIAL_ORDERS:
        raise Invalid(f"A domain has at most {MOST_SPECIAL_ORDERS} special orders.", "text")
    champion = to.champion if to else None
    order = work.create(
        SpecialOrder,
        domain=manager.domain,
        champion=champion,
        text=text,
        given_by=manager.signature(),
    )
    # Every Champion reads this line if an ally gave the order.
    whom = shared_in(manager.domain, [champion.id])[champion.id] if champion else "the Champions"
    report(work, manager, f"ordered {whom}: {text}")
    return {"id": order.key}


@action("domain.special.end", "Special order ended", Game.WORGAV, for_players=True)
def end_special_order(work: UnitOfWork, *, domain: str, order: str) -> None:
    """Strike out a special order, whether it is done or withdrawn."""
    manager = manage(work, domain)
    row = find_own(work, manager, SpecialOrder, order)
    work.delete(row)
    report(work, manager, f"struck out an order: {row.text}")


@action("domain.allies", "Master and Commander list", Game.WORGAV, for_players=True)
def set_allies(work: UnitOfWork, *, domain: str, members: Sequence[Key]) -> None:
    """Replace the Master and Commander list with these `members` of the campaign."""
    manager = manage(work, domain)
    if not manager.owns:
        raise Denied("Only the commander and the GM can change this list.")
    row = manager.domain
    wanted = set(map(work.campaign.id_of, members))
    seats = list(players_of(work.campaign).filter(id__in=wanted))
    if len(seats) < len(wanted):
        raise Invalid("An ally must be a player in this campaign who has a character.", "members")
    present = {ally.seat_id: ally for ally in Ally.objects.filter(domain=row)}
    work.delete(*(ally for seat, ally in present.items() if seat not in wanted))
    joining = [seat for seat in seats if seat.id not in present]
    work.save(*(work.new(Ally, domain=row, seat=seat) for seat in joining))
    told = f"You are on the Master and Commander list of {row}, and may manage it."
    theirs = Character.objects.filter(player__in=joining, archived=False).order_by("serial")
    work.save(*(notice(work, character.id, told) for character in theirs))
    report(work, manager, f"listed as allies: {listed([s.name for s in seats]) or 'nobody'}")


@action("domain.find", "Something found", Game.WORGAV)
def record_finding(
    work: UnitOfWork,
    *,
    domain: str,
    rival: Key | None = None,
    holding: Key | None = None,
    note: OneLine = "",
) -> Saved:
    """Tell a domain of a `rival`, of a `holding`, or of both, to say whose it is.

    Its players get the names as they are now and the `note`, and nothing else.
    """
    finder = work.find(Domain, domain)
    whose = work.find(Domain, rival, "rival") if rival else None
    what = work.find(Holding, holding, "holding") if holding else None
    if not (whose or what):
        raise Invalid("Choose a rival, a holding or both.", "rival")
    if whose == finder or (what and what.domain_id == finder.id):
        raise Invalid(
            "A domain cannot find itself or its holdings.",
            "rival" if whose == finder else "holding",
        )
    if what and what.hideout and what.domain and what.domain.base_id != what.id:
        raise Conflict(f"{what} is a hideout, which no rival is ever shown.", "holding")
    work.delete(*Finding.objects.filter(domain=finder, holding=what) if what else [])
    finding = work.create(
        Finding,
        domain=finder,
        rival=whose,
        holding=what,
        rival_name=whose.name if whose else "",
        holding_name=what.name if what else "",
        note=note,
        date=work.entry.date,
    )
    told = f"{finder} found {', of '.join(str(each) for each in (what, whose) if each)}"
    tell_champions(work, finder, f"{told}.")
    work.say(told)
    return {"id": finding.key}


@action("domain.forget", "Finding struck out", Game.WORGAV, for_players=True)
def forget_finding(work: UnitOfWork, *, domain: str, finding: str) -> None:
    """Strike out a finding that is of no more use."""
    manager = manage(work, domain)
    row = find_own(work, manager, Finding, finding)
    work.delete(row)
    report(work, manager, f"struck out its finding about {row.holding_name or row.rival_name}")
