"""Starting and ending a fight, and taking turns."""

from collections.abc import Sequence
from itertools import count
from typing import Annotated, TypedDict, Unpack

from campaign.core.journal.actions import AFTER_ACTION, action
from campaign.core.journal.arguments import Ask, Key, Omittable
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.services import Saved
from campaign.core.refusals import Conflict, Invalid, Stale
from campaign.core.rows import names
from campaign.core.rows.models import NAME_LENGTH
from campaign.world.scene.queries import current_scene
from campaign.world.turn_order.joining import Joining, introduce, join
from campaign.world.turn_order.models import Combatant, Fight, Stage
from campaign.world.turn_order.queries import running_fight
from campaign.world.turn_order.running import Running
from rules.steps import listed, signed

AFTER_ACTION.add(introduce)

MOST_SIDES = 1_000
# With it, two GMs who move the turn at the same moment move it once.
Seen = Annotated[int | None, Ask(help="The fight’s `version`, as you last read it.")]


class Initiative(TypedDict):
    combatant: Key
    initiative: int | None


class Joined(TypedDict):
    combatants: list[str]


@action("fight.start", "Fight started")
def start_fight(
    work: UnitOfWork,
    *,
    fight: Annotated[Omittable[Key], Ask("A prepared fight", among=Fight)] = None,
    **joining: Unpack[Joining],
) -> Saved:
    """Start a prepared fight or a new one, or resume one that has ended."""
    row = work.find(Fight, fight) if fight else work.new(Fight, name=_new_name(work))
    if other := running_fight(work.campaign):
        advice = "" if other == row else " End it before you start another."
        raise Conflict(f"{other} is already under way.{advice}")
    did, row.stage = "Resumed" if row.stage == Stage.ENDED else "Started", Stage.RUNNING.value
    running = Running(work, row)
    join(running, joining)
    running.save()
    running.say(f"{did} {row}")
    return {"id": row.key}


def _new_name(work: UnitOfWork) -> str:
    place = current_scene(work.campaign).location
    name = f"Fight at {place}"[: NAME_LENGTH - 10].strip() if place else "Fight"
    alike = Fight.objects.filter(campaign=work.campaign, folded__startswith=names.fold(name))
    taken = set(alike.values_list("folded", flat=True))
    tries = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in tries if names.fold(each) not in taken)


@action("fight.end", "Fight ended")
def end_fight(work: UnitOfWork, *, fight: Key) -> None:
    """Take a fight off the Table. It keeps its order, and can be resumed."""
    row = _under_way(work, fight).fight
    row.stage = Stage.ENDED.value
    work.save(row)
    work.say(f"Ended {row} in round {row.round}" if row.round else f"Ended {row}")


@action("fight.join", "Joined a fight")
def add_combatants(work: UnitOfWork, *, fight: Key, **joining: Unpack[Joining]) -> Joined:
    """Add combatants. They come last in the order until they have an initiative."""
    running = Running.of(work, fight)
    new = join(running, joining)
    if not new:
        raise Invalid("That adds nobody who is not in the fight already.")
    running.save()
    running.say(f"Joined {running.fight}: {listed(list(map(str, new)), most=8)}", *new)
    return {"combatants": [each.key for each in new]}


@action("fight.initiative", "Initiative set")
def set_initiative(
    work: UnitOfWork,
    *,
    fight: Key,
    initiatives: Sequence[Initiative] = (),
    roll: Annotated[bool, Ask("Roll for those left empty", initial=True)] = False,
    sides: Annotated[int, Ask("Sides of the die", "Each adds its own bonus.", initial=20)] = 20,
) -> None:
    """The highest goes first. The turn stays with whoever has it."""
    running = Running.of(work, fight)
    if not 2 <= sides <= MOST_SIDES:
        raise Invalid(f"A die has 2 to {MOST_SIDES:,} sides.", "sides")
    by_key = {each.key: each for each in running.order}
    for typed in initiatives:
        if typed["combatant"] not in by_key:
            raise Invalid("This fight has no such combatant.", "initiatives")
        by_key[typed["combatant"]].initiative = typed["initiative"]
    for who in running.order:
        if roll and who.initiative is None:
            with work.dice() as dice:
                face = dice.roll(sides)
            who.initiative = face + who.bonus
            work.explain(f"{who} rolls {face}{f' {signed(who.bonus)}' if who.bonus else ''}")
    running.sort()
    running.save()
    order = [f"{each} ({each.initiative})" for each in running.order if each.initiative is not None]
    running.say(f"Initiative: {listed(order, most=8) or 'cleared'}", *running.order)


@action("fight.next", "Next turn")
def next_turn(work: UnitOfWork, *, fight: Key, version: Seen = None) -> None:
    """Pass the turn on. It skips those who are down, except for the party."""
    running = _under_way(work, fight, version)
    moment = running.after(running.now, running.order)
    if moment is None:
        raise Conflict("Nobody in this fight can take a turn.")
    running.go_to(moment)
    running.end_conditions()
    _say_whose_turn(running, "Round")


@action("fight.back", "Previous turn")
def previous_turn(work: UnitOfWork, *, fight: Key, version: Seen = None) -> None:
    """Go back one turn. Conditions that had run out return, and damage stays."""
    running = _under_way(work, fight, version)
    if not running.fight.round:
        raise Conflict("No turn has been taken yet.")
    moment = running.before(running.now, running.order)
    running.go_to(moment)
    if running.shown > moment:
        running.show(running.before(moment, running.in_view))
    running.restore_conditions()
    _say_whose_turn(running, "Back to round")


def _under_way(work: UnitOfWork, fight: str, version: int | None = None) -> Running:
    running = Running.of(work, fight)
    if not running.fight.running:
        raise Conflict(f"{running.fight} has not started.")
    if version not in (None, running.fight.version):
        raise Stale(f"The fight has moved on: {_whose(running.at(running.now))}.")
    return running


def _say_whose_turn(running: Running, words: str) -> None:
    running.save()
    who, number = running.at(running.now), running.fight.round
    running.say(f"{words} {number}: {_whose(who)}" if number else "Back before the first turn", who)


def _whose(who: Combatant | None) -> str:
    return f"it is {who}’s turn" if who else "it is nobody’s turn"
