"""After the fight: XP is banked, domains count their losses, and Guardians leave the dead."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypedDict

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import action
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict
from campaign.core.rows.keys import key_of
from rules.steps import Step
from rules.worgav.bodies import Vitality, in_shock
from rules.worgav.combat import Trial
from rules.worgav.domains import Condition, HoldingKind
from worgav.domains.models import Holding
from worgav.encounters.fight import fight_in
from worgav.encounters.lineup import named
from worgav.encounters.models import Unit
from worgav.life.bodies.keeping import leave_dead_hosts
from worgav.rolls.log import bank


class Aftermath(TypedDict):
    # The XP of each, by the character's id.
    banked: dict[str, int]
    # The characters whose Guardians now need a host.
    hostless: list[str]


@action("encounter.end", "Encounter closed", Game.WORGAV)
def close_encounter(work: UnitOfWork, *, encounter: str) -> Aftermath:
    """End the encounter. Wounds stay. Momentum is lost, and only Mortality must be rolled first."""
    fight = fight_in(work, encounter)
    row = fight.encounter
    dying = [due.unit for due in fight.owed() if due.what == Trial.MORTALITY]
    if waiting := dying or fight.catastrophes():
        first = "roll Mortality for" if dying else "decide the catastrophe of"
        raise Conflict(f"First {first} {named(waiting)}.")
    row.ended = True
    for unit in fight.units:
        unit.body.engaged = False
    bodies = [unit.body for unit in fight.units if unit.body.champion_id]
    dead = [key_of(body.champion_id or "") for body in bodies if body.state == Vitality.DEAD]
    if not (row.round or dead):
        fight.save(f"Called off {row}", secret=True)
        return {"banked": {}, "hostless": []}

    banked = bank(work, [unit.champion_id for unit in fight.units if unit.champion_id])
    _count_losses(work, fight.units)
    for body in bodies:
        if in_shock(body.frame, fight.body_rules):
            warning = Step("It can kill. Use “Rest and treat” on their sheet.", warning=True)
            work.explain(f"{body} is in shock.", [warning])
    fight.save(f"Ended {row}, and banked {sum(banked.values()):,} XP")
    leave_dead_hosts(work, bodies)
    return {
        "banked": {champion.character.key: xp for champion, xp in banked.items()},
        "hostless": dead,
    }


def _count_losses(work: UnitOfWork, units: Sequence[Unit]) -> None:
    """Take the dead off each holding. If all of it fought, its fittest unit sets its condition."""
    fought = defaultdict(list)
    for unit in units:
        fought[unit.holding_id].append(unit.body)
    holdings = list(Holding.objects.filter(id__in=list(fought), archived=False).order_by("serial"))
    for holding in holdings:
        bodies, kind = fought[holding.id], HoldingKind(holding.kind)
        # A wrecked place is still ground that the domain holds.
        left = [b for b in bodies if b.state != Vitality.DEAD or kind is HoldingKind.PLACE]
        was, lost = (holding.count, holding.condition), len(bodies) - len(left)
        if lost >= holding.count:
            holding.archived = True
            work.explain(f"{holding}: lost.")
            continue
        if len(bodies) >= holding.count:
            ranks = [2 if body.state != Vitality.UP else bool(body.real) for body in left]
            holding.condition = list(Condition)[min(ranks)].value
        holding.count -= lost
        if was != (holding.count, holding.condition):
            state = Condition(holding.condition).said_of(kind).lower()
            work.explain(f"{holding}: {holding.count:,} left, {state}.")
    work.save(*holdings)
