"""Growing, shipping and losing clones."""

from collections.abc import Sequence
from typing import Annotated, TypedDict

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key, Name, OneLine
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Denied, Invalid
from campaign.core.rows import names
from campaign.world.calendar.queries import today
from rules.steps import Step, counted
from rules.worgav.creation import read_faces
from rules.worgav.hosts import CLONE_RENT, DELIVERY_DAYS, DELIVERY_FEE, clone_age
from worgav.champions.services import find_champion
from worgav.life.credits.ledger import Ledger, post
from worgav.life.guardians.events import finished_champion, owned, report
from worgav.life.hosts.models import Clone, Host
from worgav.life.hosts.moving import host_of
from worgav.life.hosts.queries import clones_of

MOST_CLONES = 50


class Grown(TypedDict):
    ids: list[str]


@action("clone.grow", "Clones stored", Game.WORGAV, for_players=True)
def store_clones(
    work: UnitOfWork,
    *,
    character: str,
    count: int = 1,
    city: Name = "",
    faces: Annotated[OneLine, Ask(help="One roll for each clone's age, such as `4 P3`.")] = "",
) -> Grown:
    """Store clones of the present host in a `city`, and pay this month's rent.

    Only a GM can leave the city out, to keep them with the Guardian for free.
    """
    who, city = finished_champion(work, character).character, names.tidy(city)
    host = host_of(work, who)
    if work.by_player and not city:
        raise Invalid("Name the city that stores it.", "city")
    if work.by_player and host.in_mascot:
        raise Conflict("A clone is slowly grown from a living host, and the Guardian has none.")
    if not 1 <= count <= MOST_CLONES - len(clones_of([who])):
        raise Invalid(f"Store at least 1 clone, and keep at most {MOST_CLONES}.", "count")
    stored = counted(count, "clone") + (f" in {city}" if city else " at hand")
    if city:
        rent = post(work, who, -count * CLONE_RENT, f"Rent for {stored}", "count")
    clones, steps = grow(work, host, count, read_faces(faces), city)
    report(work, who, f"Stored {stored}", [rent, *steps] if city else steps)
    return {"ids": [clone.key for clone in clones]}


@action("clone.ship", "Clone shipped", Game.WORGAV, for_players=True)
def ship_clone(
    work: UnitOfWork,
    *,
    character: str,
    clone: Key,
    city: Annotated[Name, Ask("To which city", "Leave it empty to bring it to the Guardian.")] = "",
    waived: Annotated[bool, Ask("Waive the fee and any unpaid rent")] = False,
) -> None:
    """Ship a clone to the Guardian or, given one, to a `city`. Its unpaid rent is paid first.

    With `waived`, a GM cancels both the rent and the fee.
    """
    champion = find_champion(work, character)
    who, city = champion.character, names.tidy(city)
    row = owned(work, Clone, champion, clone, "clone", archived=False)
    if waived and work.by_player:
        raise Denied("Only a GM can waive a fee.", "waived")
    if row.arrives is not None:
        raise Conflict("This clone is already on its way.", "clone")
    if names.fold(row.city) == names.fold(city):
        raise Invalid(f"This clone is already {f'in {row.city}' if city else 'at hand'}.", "city")
    steps, ledger = [], Ledger(work, [who])
    if row.owed and not waived:
        steps.append(ledger.post(who, -row.owed, f"Unpaid rent in {row.city}", "clone"))
    steps.append(ledger.post(who, 0 if waived else -DELIVERY_FEE, "Clone delivery", "clone"))
    ledger.save()
    arrives = today(work.campaign).plus(DELIVERY_DAYS)
    row.city, row.arrives, row.owed = city, arrives.number, 0
    work.save(row)
    report(work, who, f"A clone is on its way to {city or 'the Guardian'}, due on {arrives}", steps)


@action("clone.lose", "Clone lost", Game.WORGAV, for_players=True)
def lose_clone(work: UnitOfWork, *, character: str, clone: Key) -> None:
    """A clone is destroyed, or given up to stop its rent."""
    champion = find_champion(work, character)
    row = owned(work, Clone, champion, clone, "clone", archived=False)
    row.archived = True
    work.save(row)
    report(work, champion.character, f"Lost a clone{f' in {row.city}' if row.city else ''}")


def grow(
    work: UnitOfWork, host: Host, count: int, faces: Sequence[int] | None, city: str = ""
) -> tuple[list[Clone], list[Step]]:
    """Clones of this host, each with its own roll for age."""
    clones = [work.new(Clone, character=host.character, city=city) for _ in range(count)]
    steps: list[Step] = []
    with work.dice(faces) as dice:
        for clone in clones if host.age else []:
            aged = clone_age(host.age or 0, dice)
            clone.age, steps = aged.result, [*steps, *aged.steps]
    work.save(*clones)
    return clones, steps
