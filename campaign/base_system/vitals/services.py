from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypedDict

from campaign.base_system.vitals.models import Vitals
from campaign.base_system.vitals.queries import person, the_dead, vitals_of
from campaign.campaigns.models import Game
from campaign.cast.models import CastMember, Character
from campaign.cast.queries import DEAD
from campaign.journal.act import Act
from campaign.journal.actions import action
from campaign.journal.notes import noted
from campaign.players.services import notice
from campaign.refusals import Conflict, Invalid
from campaign.rows.models import GameRow
from rules.base_system import falling
from rules.base_system import vitals as rule
from rules.base_system.vitals import Body
from rules.steps import Step

DEAD.add(the_dead)


class Health(TypedDict):
    stamina: int
    critical: int
    ailments: list[str]


class Landed(TypedDict):
    damage: int
    breaking: int
    faces: list[int]
    health: Health


@action("vitals.pools", "Stamina and Critical Points set", Game.BASE)
def set_pools(
    act: Act, *, who: str, stamina: int, critical: int, version: int | None = None
) -> Health:
    """Give a character or an Individual their full Stamina and Critical Points. Wounds stay."""
    owner, old = _person(act, who), vitals_of(act.campaign, who)
    whose = "character" if isinstance(owner, Character) else "individual"
    row = old or act.new(Vitals, **{whose: owner})
    act.expect(row, version)
    row.become(rule.with_pools(old.body if old else None, stamina, critical))
    act.save(row)
    act.say(f"{owner} has {stamina} Stamina and {critical} Critical Points when whole")
    act.explain(
        f"{owner}: Stamina {row.stamina} of {stamina}, Critical {row.critical} of {critical}"
    )
    return health(row)


@action("vitals.hurt", "Damage taken", Game.BASE)
def hurt(act: Act, *, who: str, damage: int = 0, critical: int = 0, note: str = "") -> Health:
    """`damage` takes Stamina and then Critical Points; `critical` takes only the second.

    The player reads `note`.
    """
    row = find_living(act, who)
    rule.check_amounts(damage=damage, critical=critical)
    if not damage + critical:
        raise Invalid("Give some damage.", "damage")
    act.say(noted(f"{row} took {damage + critical:,} damage", note, "note"))
    act.save(*undergo(act, row, rule.hurt(row.body, damage, critical), told=note))
    return health(row)


@action("vitals.heal", "Healing", Game.BASE)
def heal(
    act: Act,
    *,
    who: str,
    stamina: int = 0,
    critical: int = 0,
    breaking: int = 0,
    penalties: int = 0,
    conditions: Sequence[str] = (),
    note: str = "",
) -> Health:
    """Give points back, take Breaking Damage and Activity Penalties off, and end `conditions`.

    It cures no poison. The player reads `note`.
    """
    row = find_vitals(act, who)
    rule.check_amounts(stamina=stamina, critical=critical, breaking=breaking, penalties=penalties)
    after = rule.healed(row.body, stamina, critical, breaking, penalties, conditions)
    if after == row.body:
        raise Invalid(f"This changes nothing for {row}.", "stamina")
    act.say(noted(f"{row} was healed", note, "note"))
    act.save(*undergo(act, row, after, told=note))
    return health(row)


@action("vitals.fall", "Fall", Game.BASE)
def fall(
    act: Act,
    *,
    who: str,
    metres: float,
    controlled: bool = False,
    gravity: float = 1,
    extra: int = 0,
    faces: Sequence[int] | None = None,
) -> Landed:
    """Roll falling damage and apply it. `extra` is for what they land on, and `faces` are d10s."""
    row = find_living(act, who)
    rule.check_amounts(extra=extra)
    measured = falling.measure(metres, controlled=controlled, gravity=gravity, extra=extra)
    if faces is not None:
        falling.check_typed(measured.result, len(faces))
    armor = Step("It ignores armor, and takes Stamina first.")
    act.explain(f"{row} falls {metres:g} m", [*measured.steps, armor])
    with act.dice(faces) as dice:
        ruling = falling.land(measured.result, dice)
    landing = ruling.result
    tens = f", and {landing.breaking:,} Breaking and Critical" if landing.breaking else ""
    act.say(f"{row} fell {metres:g} m: {landing.damage:,} damage{tens}")
    after = rule.hurt(row.body, landing.damage, landing.critical, landing.breaking)
    act.save(*undergo(act, row, after, ruling.steps, told=f"A fall of {metres:g} m"))
    return Landed(
        damage=landing.damage, breaking=landing.breaking, faces=[*landing.faces], health=health(row)
    )


def undergo(
    act: Act, row: Vitals, after: Body, steps: Iterable[Step] = (), told: str = ""
) -> list[GameRow]:
    """Change a body and explain it. Returns the rows to save.

    Whatever the cause, a player is told in the same words: only what changed, and then `told`.
    """
    before = row.body
    row.become(after)
    changed, rows = rule.changes(before, after), list[GameRow]([row])
    steps = [*steps, *changed.steps]
    if row.individual and before.dead != after.dead:
        row.individual.dead = after.dead
        rows.append(row.individual)
        steps.append(Step(f"Their entry is marked {'dead' if after.dead else 'living'}."))
    act.explain(f"{row}: {', '.join(changed.result) or 'no change'}", steps)
    # The penalties would say how long a paralysis is to last.
    felt = ", ".join(rule.changes(before, replace(after, penalties=before.penalties)).result)
    if row.character_id and (felt or told):
        rows.append(notice(act, row.character_id, " — ".join(filter(None, [felt, told]))))
    return rows


def find_vitals(act: Act, who: str) -> Vitals:
    owner, row = _person(act, who), vitals_of(act.campaign, who)
    if row is None:
        raise Conflict(f"{owner} has no Stamina and Critical Points yet. Set them first.", "who")
    return act.read([row])[0]


def find_living(act: Act, who: str) -> Vitals:
    row = find_vitals(act, who)
    if row.body.dead or (row.individual and row.individual.dead):
        raise Conflict(f"{row} is dead.", "who")
    return row


def health(row: Vitals) -> Health:
    return Health(stamina=row.stamina, critical=row.critical, ailments=row.body.ailments)


def _person(act: Act, key: str) -> Character | CastMember:
    if found := person(act.campaign, key):
        return found
    raise Invalid("This campaign has no such character or Individual.", "who")
