"""Tells a player when a record that their character tracks has changed."""

from collections.abc import Sequence

from campaign.core.journal.for_players import notice
from campaign.core.journal.unit_of_work import UnitOfWork
from rules.standing.tiers import Standing
from rules.steps import Step
from standing.records.models import Move
from standing.tracking.models import Knowledge, Tracking


def tell_trackers(work: UnitOfWork, moves: Sequence[Move]) -> None:
    rows = Tracking.objects.exclude(level=Knowledge.NONE).filter(
        character__in={move.character for move in moves}, target__in={m.holder for m in moves}
    )
    levels = {(row.character_id, row.target_id): row.level for row in rows}
    notices = []
    for move in moves:
        level = levels.get((move.character.id, move.holder.id))
        before, after = (as_known(standing, level) for standing in (move.before, move.after))
        if before != after:
            text = f"{move.holder}: {before} → {after}"
            notices.append(notice(work, move.character.id, text, move.holder))
            move.steps.append(Step(f"{move.character} tracks this, and will see it."))
    work.read(rows)
    work.save(*notices)


def as_known(standing: Standing, level: str | None) -> str:
    if level == Knowledge.SCORE:
        return str(standing)
    return standing.tier.label if level else ""
