"""Tells a player when a record that their character tracks has changed."""

from collections.abc import Collection, Sequence

from campaign.core.characters.models import Character
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.rows.models import GameRow
from campaign.core.rows.prepared import Columns, prepared
from campaign.world.cast.models import CastMember
from campaign.world.knowledge.names import known_name
from rules.standing.tiers import Caps, Standing
from rules.steps import Step
from standing.records.models import Move
from standing.tracking.models import Knowledge, Told, Tracking
from standing.tracking.reasons import new_told, notice_of


@prepared
def _tracking(characters: Collection[Character], holders: Collection[CastMember]) -> Columns:
    rows = Tracking.objects.filter(character__in=characters, target__in=holders)
    columns = "id", "character", "target", "level", known_name("character", "target")
    return rows.exclude(level=Knowledge.NONE).values_list(*columns)


def tell_trackers(work: UnitOfWork, moves: Sequence[Move], caps: Caps, reason: str) -> None:
    rows = _tracking({move.character for move in moves}, {move.holder for move in moves})
    tracked = {(character, target): (level, name) for _, character, target, level, name in rows}
    written: list[GameRow] = []
    for move in moves:
        level, name = tracked.get((move.character.id, move.holder.id), (None, ""))
        before, after = (as_known(standing, level) for standing in (move.before, move.after))
        if before != after:
            told = new_told(work, move.character.id, target=move.holder, name=name, reason=reason)
            told.before, told.before_score = known_part(move.before, level)
            end_at(told, move.after, level, caps)
            written += [notice_of(work, told, f"{name}: {before} → {after}", move.holder), told]
            move.steps.append(Step(f"{move.character} tracks this, and will see it."))
    work.read_ids(row[0] for row in rows)
    work.save(*written)


def known_part(standing: Standing, level: str | None) -> tuple[str, int | None]:
    return standing.tier, standing.shown_score if level == Knowledge.SCORE else None


def end_at(told: Told, standing: Standing, level: str | None, caps: Caps) -> None:
    told.after, told.after_score = known_part(standing, level)
    told.cap = None if told.after_score is None else caps.of(standing.tier)


def as_known(standing: Standing, level: str | None) -> str:
    if level == Knowledge.SCORE:
        return str(standing)
    return standing.tier.label if level else ""
