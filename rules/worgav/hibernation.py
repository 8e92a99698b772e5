"""Hibernation Mode's AI. It conceals, defends and then retreats, and mends. It never expands.

A tick only changes the state and the whereabouts of holdings that the domain has. Anything that
might
be lost or dead is marked as in doubt, for the GM to decide.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple

from rules.dice import Dice
from rules.steps import Step, listed
from rules.worgav.actions import Outcome
from rules.worgav.domains import Condition, HoldingKind
from rules.worgav.garrison import Asset, Attempt, Garrison, Task

USUAL_STRENGTH = 3
FELL = "Fell in the defence"
UNKNOWN = "an unknown enemy"


class Enemy(NamedTuple):
    id: str
    name: str
    # The factor of a defence against it.
    strength: int = USUAL_STRENGTH
    # For a standing threat: the percentage of ticks in which its search comes near.
    chance: float = 0


class Deed(NamedTuple):
    """One thing that the AI did, and why. This much is for the GM."""

    headline: str
    steps: tuple[Step, ...]


@dataclass
class Tick:
    garrison: Garrison
    deeds: list[Deed] = field(default_factory=list)
    # What the domain's people can tell of it, and the enemies whom they recognized.
    story: list[str] = field(default_factory=list)
    identified: list[str] = field(default_factory=list)
    # Why each holding is newly in doubt, by its id.
    doubts: dict[str, str] = field(default_factory=dict)
    # The id of a group, once for each of its people who fell.
    fallen: list[str] = field(default_factory=list)
    # The ids of the rollers and the enemies that the result depends on.
    involved: set[str] = field(default_factory=set)
    attacked: bool = False
    overrun: bool = False

    @property
    def quiet(self) -> bool:
        """Nothing changed, and the domain noticed nothing."""
        return not self.story


def tick(
    garrison: Garrison, dice: Dice, raids: Sequence[Enemy] = (), threats: Sequence[Enemy] = ()
) -> Tick:
    near = [threat for threat in threats if dice.roll(100) <= threat.chance]
    return answer(garrison, dice, raids, near)


def answer(garrison: Garrison, dice: Dice, raids: Sequence[Enemy], near: Sequence[Enemy]) -> Tick:
    """A tick, once it is known whose search comes near. Hiding is only rolled against those."""
    now = Tick(garrison)
    for enemy in raids:
        _repel(now, enemy, dice)
    for enemy in near:
        _hide(now, enemy, dice)
    # Nobody mends under fire.
    if not now.attacked:
        for task, asset in garrison.chores.items():
            _mend(now, task, asset, dice)
    if now.story and (waiting := sorted(o.label for o in garrison.orders if o.expands)):
        why = Step("These are carried out only with somebody in command.")
        now.deeds.append(Deed(f"Not carried out: {listed(waiting).lower()}", (why,)))
    return now


def _hide(now: Tick, enemy: Enemy, dice: Dice) -> None:
    if not _try(now, Task.CONCEAL, f"Hiding from {enemy.name}", dice).outcome.succeeds:
        _repel(now, enemy, dice)
    elif _recognize(now, enemy, dice):
        now.story.append(f"A search by {enemy.name} came near, and found nothing.")


def _recognize(now: Tick, enemy: Enemy, dice: Dice) -> bool:
    now.involved.add(enemy.id)
    seen = _try(now, Task.WATCH, f"Identifying {enemy.name}", dice).outcome.succeeds
    if seen and enemy.name not in now.identified:
        now.identified.append(enemy.name)
    return seen


def _repel(now: Tick, enemy: Enemy, dice: Dice) -> None:
    now.attacked = True
    base = now.garrison.flagged
    foe = enemy.name if _recognize(now, enemy, dice) else UNKNOWN
    now.story.append(f"{base.name if base else 'The camp'} was attacked by {foe}.")
    headline = f"Defending against {enemy.name}"
    roller, outcome, _ = _try(now, Task.DEFEND, headline, dice, Fraction(enemy.strength))
    if roller is None:
        now.story.append("Nobody was able to defend it.")
    else:
        result = "held" if outcome.succeeds else "broke"
        now.story.append(f"{roller.name} led the defence, which {result}.")

    if outcome is Outcome.HIT:
        _harm(now, _pick(_exposed(now.garrison), dice))
    elif not outcome.succeeds:
        now.overrun = True
        _harm(now, base)
        people = [a for a in _exposed(now.garrison) if a.kind is HoldingKind.PERSON]
        if outcome is Outcome.FUMBLE and (fallen := _pick(people, dice)):
            _fall(now, fallen)
        _retreat(now, dice)


def _fall(now: Tick, people: Asset) -> None:
    """Only one person falls. The rest of a group stay as fit as they were."""
    if people.size == 1:
        _doubt(now, _harm(now, people, steps=2), FELL)
    else:
        now.fallen.append(people.id)
        now.story.append(f"One of {people.name} fell.")


def _retreat(now: Tick, dice: Dice) -> None:
    garrison = now.garrison
    base, here = garrison.flagged, _exposed(garrison)
    refuges = [a for a in garrison.assets if a.hideout and a.id != garrison.base and not a.in_doubt]
    refuge = min(refuges, key=lambda asset: asset.harm, default=None)
    if refuge is None or refuge.condition is Condition.DISABLED:
        now.story.append("With no hideout to fall back to, the domain holds on where it is.")
        _doubt(now, base or next(iter(here), None), "Overrun, with no hideout left")
        return

    orderly = _try(now, Task.RETREAT, f"Retreating to {refuge.name}", dice).outcome.succeeds
    carried = [asset._replace(place=refuge.id) for asset in here if asset.portable]
    # The enemy knows the old base now, so it is no place to hide in again.
    _change(now, *carried, *([base._replace(hideout=False)] if base else []))
    now.garrison = replace(now.garrison, base=refuge.id)
    manner = "in good order" if orderly else "under fire"
    now.story.append(f"The domain fell back {manner} to {refuge.name}.")
    if not orderly:
        _harm(now, _pick(carried, dice))
    left = {asset.id for asset in here if not asset.portable} if base else set()
    behind = [asset for asset in now.garrison.assets if asset.id in left]
    for asset in behind:
        _doubt(now, asset, "Left to the enemy")
    if behind:
        now.story.append(f"Left behind: {listed([asset.name for asset in behind], 4)}.")


def _mend(now: Tick, task: Task, asset: Asset, dice: Dice) -> None:
    doing, done = ("Tending", "tended") if task is Task.TEND else ("Repairing", "repaired")
    roller, outcome, _ = _try(now, task, f"{doing} {asset.name}", dice)
    if roller and outcome.succeeds:
        better = asset.harmed(-1)
        _change(now, better)
        now.story.append(f"{roller.name} {done} {asset.name}: now {_state(better)}.")


def _try(
    now: Tick, task: Task, headline: str, dice: Dice, factor: Fraction | None = None
) -> Attempt:
    attempt = now.garrison.attempt(task, dice, factor)
    now.deeds.append(Deed(f"{headline}: {attempt.outcome.label}", attempt.steps))
    if attempt.roller:
        now.involved.add(attempt.roller.id)
    return attempt


def _exposed(garrison: Garrison) -> list[Asset]:
    """The base and what is at it. With no base, what is in the field."""
    base = garrison.base
    return [
        asset
        for asset in garrison.assets
        if asset.id == base or (asset.place == base and asset.kind is not HoldingKind.PLACE)
    ]


def _pick(assets: Sequence[Asset], dice: Dice) -> Asset | None:
    return assets[dice.roll(len(assets)) - 1] if len(assets) > 1 else next(iter(assets), None)


def _harm(now: Tick, asset: Asset | None, steps: int = 1) -> Asset | None:
    if asset is None or (worse := asset.harmed(steps)) == asset:
        return asset
    _change(now, worse)
    now.story.append(f"That left {asset.name} {_state(worse)}.")
    return worse


def _doubt(now: Tick, asset: Asset | None, why: str) -> None:
    if asset and not asset.in_doubt:
        _change(now, asset._replace(in_doubt=True))
        now.doubts[asset.id] = why


def _change(now: Tick, *assets: Asset) -> None:
    changed = {asset.id: asset for asset in assets}
    kept = tuple(changed.get(asset.id, asset) for asset in now.garrison.assets)
    now.garrison = replace(now.garrison, assets=kept)


def _state(asset: Asset) -> str:
    return asset.condition.said_of(asset.kind).lower()
