from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Annotated, TypedDict

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.characters.queries import DEAD, DEATH_IS_KEPT_IN
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Faces, Key, Version
from campaign.core.journal.for_players import notice
from campaign.core.journal.notes import noted
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid
from campaign.core.rows.models import GameRow
from campaign.games.base_system.vitals.models import Vitals
from campaign.games.base_system.vitals.queries import person, the_dead, vitals_of
from campaign.world.cast.models import CastMember
from rules.base_system import falling
from rules.base_system import vitals as rule
from rules.base_system.vitals import Body
from rules.steps import Step

DEAD.add(the_dead)
DEATH_IS_KEPT_IN.add(Vitals)


Who = Annotated[Key, Ask(help="A character or an Individual.")]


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
    work: UnitOfWork,
    *,
    who: Who,
    stamina: Annotated[int, Ask("Stamina Points")],
    critical: Annotated[int, Ask("Critical Points")],
    version: Version = None,
) -> Health:
    """Set a character's or an Individual's maximum points. Damage already taken is kept."""
    owner, old = _person(work, who), vitals_of(work.campaign, who)
    whose = "character" if isinstance(owner, Character) else "individual"
    row = old or work.new(Vitals, **{whose: owner})
    work.expect(row, version)
    row.become(rule.with_pools(old.body if old else None, stamina, critical))
    work.save(row)
    work.say(f"{owner} has {stamina} Stamina and {critical} Critical Points at full health")
    work.explain(
        f"{owner}: Stamina {row.stamina} of {stamina}, Critical {row.critical} of {critical}"
    )
    return health(row)


@action("vitals.hurt", "Damage taken", Game.BASE)
def hurt(
    work: UnitOfWork,
    *,
    who: Who,
    damage: Annotated[int, Ask(help="It comes off Stamina first, then Critical Points.")] = 0,
    critical: Annotated[int, Ask("Critical Damage", "It comes straight off Critical Points.")] = 0,
    note: Annotated[str, Ask("From what", "The player reads this.")] = "",
) -> Health:
    """Apply damage. `damage` comes off Stamina first, and `critical` skips Stamina.

    The player reads `note`.
    """
    row = find_living(work, who)
    rule.check_amounts(damage=damage, critical=critical)
    if not damage + critical:
        raise Invalid("Enter an amount of damage.", "damage")
    work.say(noted(f"{row} took {damage + critical:,} damage", note, "note"))
    work.save(*change_body(work, row, rule.hurt(row.body, damage, critical), told=note))
    return health(row)


@action("vitals.heal", "Healing", Game.BASE)
def heal(
    work: UnitOfWork,
    *,
    who: Who,
    stamina: Annotated[int, Ask("Stamina regained")] = 0,
    critical: Annotated[int, Ask("Critical Points regained")] = 0,
    breaking: Annotated[int, Ask("Breaking Damage mended")] = 0,
    penalties: Annotated[int, Ask("Activity Penalties lifted")] = 0,
    conditions: Annotated[Sequence[str], Ask(most=100)] = (),
    note: Annotated[str, Ask("How", "The player reads this.")] = "",
) -> Health:
    """Restore points, remove Breaking Damage and Activity Penalties, and end `conditions`.

    It does not cure poison. The player reads `note`.
    """
    row = find_vitals(work, who)
    rule.check_amounts(stamina=stamina, critical=critical, breaking=breaking, penalties=penalties)
    after = rule.healed(row.body, stamina, critical, breaking, penalties, conditions)
    if after == row.body:
        raise Invalid(f"This changes nothing for {row}.", "stamina")
    work.say(noted(f"{row} was healed", note, "note"))
    work.save(*change_body(work, row, after, told=note))
    return health(row)


@action("vitals.fall", "Fall", Game.BASE)
def fall(
    work: UnitOfWork,
    *,
    who: Who,
    metres: float,
    controlled: Annotated[bool, Ask("A controlled drop", "Up to 3 m, it does no damage.")] = False,
    faces: Annotated[Faces, Ask(help="A d10 for every full 5 m, such as 4 10.")] = None,
    gravity: Annotated[float, Ask(help="Compared with Earth's: 0.5 is half.")] = 1,
    extra: Annotated[int, Ask("Extra damage", "For landing on spikes, for example.")] = 0,
) -> Landed:
    """Roll falling damage and apply it. `extra` is for what they land on, and `faces` are d10s."""
    row = find_living(work, who)
    rule.check_amounts(extra=extra)
    measured = falling.measure(metres, controlled=controlled, gravity=gravity, extra=extra)
    if faces is not None:
        falling.check_typed(measured.result, len(faces))
    armor = Step("The damage ignores armor, and comes off Stamina first.")
    work.explain(f"{row} falls {metres:g} m", [*measured.steps, armor])
    with work.dice(faces) as dice:
        ruling = falling.land(measured.result, dice)
    landing = ruling.result
    tens = f", and {landing.breaking:,} Breaking and Critical" if landing.breaking else ""
    work.say(f"{row} fell {metres:g} m: {landing.damage:,} damage{tens}")
    after = rule.hurt(row.body, landing.damage, landing.critical, landing.breaking)
    work.save(*change_body(work, row, after, ruling.steps, told=f"A fall of {metres:g} m"))
    return Landed(
        damage=landing.damage, breaking=landing.breaking, faces=[*landing.faces], health=health(row)
    )


def change_body(
    work: UnitOfWork, row: Vitals, after: Body, steps: Iterable[Step] = (), told: str = ""
) -> list[GameRow]:
    """Change a body and explain it. Returns the rows to save.

    The player's message has only what changed, followed by `told`. It never gives away the cause.
    """
    before = row.body
    row.become(after)
    changed, rows = rule.changes(before, after), list[GameRow]([row])
    steps = [*steps, *changed.steps]
    if row.individual and before.dead != after.dead:
        row.individual.dead = after.dead
        rows.append(row.individual)
        steps.append(Step(f"Their entry is marked {'dead' if after.dead else 'living'}."))
    work.explain(f"{row}: {', '.join(changed.result) or 'no change'}", steps)
    # Penalties are left out, because they would reveal how long a paralysis lasts.
    felt = ", ".join(rule.changes(before, replace(after, penalties=before.penalties)).result)
    if row.character_id and (felt or told):
        rows.append(notice(work, row.character_id, " — ".join(filter(None, [felt, told]))))
    return rows


def find_vitals(work: UnitOfWork, who: str) -> Vitals:
    owner, row = _person(work, who), vitals_of(work.campaign, who)
    if row is None:
        raise Conflict(f"{owner} has no Stamina and Critical Points yet. Set them first.", "who")
    return work.read([row])[0]


def find_living(work: UnitOfWork, who: str) -> Vitals:
    row = find_vitals(work, who)
    if row.body.dead or (row.individual and row.individual.dead):
        raise Conflict(f"{row} is dead.", "who")
    return row


def health(row: Vitals) -> Health:
    return Health(stamina=row.stamina, critical=row.critical, ailments=row.body.ailments)


def _person(work: UnitOfWork, key: str) -> Character | CastMember:
    if found := person(work.campaign, key):
        return found
    raise Invalid("This campaign has no such character or Individual.", "who")
