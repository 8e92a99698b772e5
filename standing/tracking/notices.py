"""Tells a player when a record that their character tracks has changed."""

from collections.abc import Collection, Sequence

from campaign.core.characters.models import Character
from campaign.core.journal.for_players import notice
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.rows.prepared import Columns, prepared
from campaign.world.cast.models import CastMember
from campaign.world.knowledge.names import known_name
from rules.standing.tiers import Standing
from rules.steps import Step
from standing.records.models import Move
from standing.tracking.models import Knowledge, Tracking


@prepared
def _tracking(characters: Collection[Character], holders: Collection[CastMember]) -> Columns:
    rows = Tracking.objects.filter(character__in=characters, target__in=holders)
    columns = "id", "character", "target", "level", known_name("character", "target")
    return rows.exclude(level=Knowledge.NONE).values_list(*columns)


def tell_trackers(work: UnitOfWork, moves: Sequence[Move]) -> None:
    rows = _tracking({move.character for move in moves}, {move.holder for move in moves})
    tracked = {(character, target): (level, name) for _, character, target, level, name in rows}
    notices = []
    for move in moves:
        level, name = tracked.get((move.character.id, move.holder.id), (None, ""))
        before, after = (as_known(standing, level) for standing in (move.before, move.after))
        if before != after:
            text = f"{name}: {before} → {after}"
            notices.append(notice(work, move.character.id, text, move.holder))
            move.steps.append(Step(f"{move.character} tracks this, and will see it."))
    work.read_ids(row[0] for row in rows)
    work.save(*notices)


def as_known(standing: Standing, level: str | None) -> str:
    if level == Knowledge.SCORE:
        return str(standing)
    return standing.tier.label if level else ""
