"""Stamina and Critical Points, and what else ails a body."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from rules.steps import Illegal, Ruling, Step

MOST_POINTS = 999
MOST_DAMAGE = 100_000


@dataclass(frozen=True)
class Body:
    most_stamina: int
    most_critical: int
    stamina: int
    critical: int
    # The book does not say what these two do, so they are only counted.
    breaking: int = 0
    penalties: int = 0
    # By name: the moment at which each ends, or None if it is permanent.
    conditions: Mapping[str, int | None] = field(default_factory=dict)

    @property
    def dead(self) -> bool:
        return not self.critical

    @property
    def ailments(self) -> list[str]:
        if self.dead:
            return ["Dead"]
        return [*([] if self.stamina else ["Unconscious"]), *sorted(self.conditions)]

    def lasting(self, name: str, until: int | None) -> Body:
        """Add a condition. If the body has it already, the later end is kept."""
        old = self.conditions.get(name, until)
        ends = None if old is None or until is None else max(old, until)
        return replace(self, conditions={**self.conditions, name: ends})

    def at(self, moment: int) -> Body:
        """Without the conditions that have passed by then."""
        left = {name: end for name, end in self.conditions.items() if end is None or end > moment}
        return replace(self, conditions=left)


def with_pools(body: Body | None, stamina: int, critical: int) -> Body:
    """Set the maximum points. Damage taken is kept, but this never kills or revives anybody."""
    for name, points in {"stamina": stamina, "critical": critical}.items():
        if not 1 <= points <= MOST_POINTS:
            raise Illegal(f"Enter 1 to {MOST_POINTS} points.", name)
    if body is None:
        return Body(stamina, critical, stamina, critical)
    return replace(
        body,
        most_stamina=stamina,
        most_critical=critical,
        stamina=body.stamina and max(1, body.stamina + stamina - body.most_stamina),
        critical=body.critical and max(1, body.critical + critical - body.most_critical),
    )


def hurt(body: Body, damage: int, critical: int = 0, breaking: int = 0) -> Body:
    """Damage takes Stamina, and Critical Points once that is gone. `critical` skips Stamina."""
    overflow = max(0, damage - body.stamina)
    return replace(
        body,
        stamina=body.stamina - damage + overflow,
        critical=max(0, body.critical - overflow - critical),
        breaking=body.breaking + breaking,
    )


def healed(
    body: Body, stamina: int, critical: int, breaking: int, penalties: int, ended: Collection[str]
) -> Body:
    if unknown := set(ended) - set(body.conditions):
        raise Illegal(f"They have no condition called “{min(unknown)[:200]}”.", "conditions")
    return replace(
        body,
        stamina=min(body.most_stamina, body.stamina + stamina),
        critical=min(body.most_critical, body.critical + critical),
        breaking=max(0, body.breaking - breaking),
        penalties=max(0, body.penalties - penalties),
        conditions={name: end for name, end in body.conditions.items() if name not in ended},
    )


def check_amounts(**amounts: int) -> None:
    for name, amount in amounts.items():
        if not 0 <= amount <= MOST_DAMAGE:
            raise Illegal(f"Give a number from 0 to {MOST_DAMAGE:,}.", name)


def changes(before: Body, after: Body) -> Ruling[list[str]]:
    """What differs, in a few words each, and the rules behind it."""
    counts = {
        "Stamina": (before.stamina, after.stamina),
        "Critical": (before.critical, after.critical),
        "Breaking Damage": (before.breaking, after.breaking),
        "Activity Penalties": (before.penalties, after.penalties),
    }
    said = [f"{name} {was:,} → {now:,}" for name, (was, now) in counts.items() if was != now]
    said += [name for name in after.ailments if name not in before.ailments]
    if not after.dead:
        gone = (name for name in before.ailments if name not in after.ailments)
        said += [f"{name} no longer" for name in gone]
    steps = []
    if after.dead and not before.dead:
        steps.append(Step("With no Critical Points left, they are dead.", house=True, warning=True))
    elif before.stamina and not after.stamina:
        steps.append(Step("With no Stamina left, they are unconscious.", house=True, warning=True))
    return Ruling(said, tuple(steps))
