from typing import Annotated, TypedDict, Unpack

from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key, Name, Version
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid
from campaign.core.rows import names
from campaign.world.turn_order.lineup import LAST
from campaign.world.turn_order.models import (
    CONDITION_LENGTH,
    MOST_CONDITIONS,
    MOST_HIT_POINTS,
    MOST_ROUNDS,
    Combatant,
    Condition,
)
from campaign.world.turn_order.running import Running
from rules.steps import counted

_ROUNDS = "How many of their turns it lasts. Leave it empty to keep it until you remove it."


class Changes(TypedDict, total=False):
    name: Name
    initiative: Annotated[int | None, Ask(signed=True)]
    bonus: Annotated[int, Ask("Initiative bonus", signed=True)]
    hit_points: Annotated[int | None, Ask("Full hit points")]
    damage: Annotated[int, Ask("Damage taken")]
    hidden: Annotated[bool, Ask("Hidden from players")]


@action("combatant.edit", "Combatant changed")
def edit_combatant(
    work: UnitOfWork, *, combatant: Key, version: Version = None, **changes: Unpack[Changes]
) -> None:
    """Change only the fields that are given."""
    fight, who = Running.around(work, combatant)
    work.expect(who, version)
    if who.subject_id and changes.get("name"):
        raise Invalid(f"Rename {who} on their own page.", "name")
    was_hidden, old_name = who.hidden, who.name
    if changes.get("hidden") and not was_hidden:
        fight.take_out_of_view(who)
    for field, value in changes.items():
        setattr(who, field, value)
    who.clean()
    if who.name and (who.hidden, who.name.casefold()) != (was_hidden, old_name.casefold()):
        who.number = LAST
    fight.sort()
    if was_hidden and fight.at(fight.now) is who:
        fight.go_to(fight.now)
    if who.hidden != was_hidden:
        fight.end_conditions()
    fight.save()
    did = "Changed" if who.hidden == was_hidden else "Hid" if who.hidden else "Showed"
    fight.say(f"{did} {who}", who if was_hidden else None)


@action("combatant.remove", "Left a fight")
def remove_combatant(work: UnitOfWork, *, combatant: Key) -> None:
    """If it is their turn, the next combatant takes it."""
    fight, who = Running.around(work, combatant)
    fight.take_out_of_view(who)
    if fight.at(fight.now) is who:
        others = [each for each in fight.order if each != who]
        fight.go_to(fight.after(fight.now, others) or fight.now._replace(position=-1))
    fight.order.remove(who)
    fight.end_conditions()
    fight.say(f"{who} left {fight.fight}", who)
    work.delete(who)
    fight.save()


@action("combatant.earlier", "Tie broken")
def move_earlier(work: UnitOfWork, *, combatant: Key) -> None:
    """Swap with the combatant before, if the two have the same initiative."""
    fight, who = Running.around(work, combatant)
    position = fight.order.index(who)
    other = fight.order[position - 1]
    if not position or other.initiative != who.initiative:
        raise Conflict(f"{who} is not tied with the one before. Change their initiative instead.")
    who.place, other.place = other.place, who.place
    work.save(who, other)
    fight.say(f"{who} goes before {other}", who, other)


@action("combatant.hurt", "Damage or healing")
def hurt(
    work: UnitOfWork,
    *,
    combatant: Key,
    damage: Annotated[int, Ask(help="A negative number heals.", signed=True)],
) -> None:
    """Hit points stop at 0 and at full."""
    fight, who = Running.around(work, combatant)
    if not 0 < abs(damage) <= MOST_HIT_POINTS:
        raise Invalid(f"Damage or healing is from 1 to {MOST_HIT_POINTS:,}.", "damage")
    most = who.hit_points or MOST_HIT_POINTS
    who.damage = min(max(min(who.damage, most) + damage, 0), most)
    work.save(who)
    did = f"takes {damage:,}" if damage > 0 else f"heals {-damage:,}"
    fight.say(f"{who} {did}: {who.health or 'no damage'}, {who.looks.label.lower()}", who)


@action("combatant.condition", "Condition given")
def add_condition(
    work: UnitOfWork,
    *,
    combatant: Key,
    name: Annotated[Name, Ask("Condition")],
    rounds: Annotated[int | None, Ask(help=_ROUNDS)] = None,
) -> None:
    """Giving a condition that they already have changes how long it lasts."""
    fight, who = Running.around(work, combatant)
    name = names.tidy(name)
    if not 0 < len(name) <= CONDITION_LENGTH:
        raise Invalid(f"A condition’s name is 1 to {CONDITION_LENGTH} characters.", "name")
    if rounds is not None and not 0 < rounds <= MOST_ROUNDS:
        raise Invalid(f"A condition lasts 1 to {MOST_ROUNDS:,} rounds.", "rounds")
    until = None if rounds is None else fight.next_round_of(who) + rounds - 1
    others = _without(who, name)
    held = [each for each in others if not each["ended"]]
    if len(held) >= MOST_CONDITIONS:
        raise Invalid(f"A combatant has at most {MOST_CONDITIONS} conditions.", "name")
    spent = [each for each in others if each["ended"]][-MOST_CONDITIONS:]
    who.conditions = [*spent, *held, Condition(name=name, until=until, ended=False)]
    work.save(who)
    lasts = f"for {counted(rounds, 'round')}" if rounds else "until removed"
    fight.say(f"{who}: {name} {lasts}", who)


@action("combatant.recover", "Condition removed")
def remove_condition(work: UnitOfWork, *, combatant: Key, name: Name) -> None:
    """Take a condition away, by its name."""
    fight, who = Running.around(work, combatant)
    others = _without(who, name)
    if others == who.conditions:
        raise Invalid(f"{who} does not have that condition.", "name")
    who.conditions = others
    work.save(who)
    fight.say(f"{name} ends for {who}", who)


def _without(who: Combatant, name: str) -> list[Condition]:
    return [each for each in who.conditions if names.fold(each["name"]) != names.fold(name)]
