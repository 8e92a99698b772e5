"""Ends event states when a tier changes outside the ledger: by Culture, joining or leaving."""

from django.db.models import F

from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.world.cast.models import CastMember
from rules.standing.praise import State, whose
from rules.steps import Step
from standing.praise.models import RECORD, EventState
from standing.records.models import Record
from standing.records.queries import STANDING_ROWS, Standings

# Records are left out: they change through the ledger, which updates the states itself.
_SHIFTING = tuple(model for model in STANDING_ROWS if model is not Record)


def end_drifted_states(work: UnitOfWork) -> None:
    if not any(isinstance(row, _SHIFTING) for row in work.written):
        return
    states = EventState.objects.filter(campaign=work.campaign).annotate(record=RECORD)
    # A merged duplicate's record can never change again, so its states would never end.
    if merged := [r.id for r in work.written if isinstance(r, CastMember) and r.merged_into_id]:
        work.delete(*states.filter(source__in=merged))
    held_at = list(states.values_list("character", "record", "tier").distinct())
    if not held_at:
        return
    standings = Standings({row[0] for row in held_at}, {row[1] for row in held_at})
    if adrift := {row for row in held_at if standings[row[:2]].tier != row[2]}:
        suspects = states.filter(record__in={record for _, record, _ in adrift})
        named = suspects.annotate(who=F("character__name"), whose=F("holder__name"))
        ended = [row for row in named if (row.character_id, row.record, row.tier) in adrift]
        work.delete(*ended)
        lines = sorted({f"{whose(row.whose, State(row.kind))} for {row.who}." for row in ended})
        steps = [Step(f"{len(lines):,} in all.", details=tuple(lines))]
        work.explain("Some Praise or Blowback ends, because the tier behind it has changed", steps)

    # If a state survives its source's joining or leaving, undo must know of its new record.
    if moved := _changed_affiliation(work):
        kept = work.read(states.filter(source__in=moved))
        work.read(Record.objects.filter(target__in={row.record for row in kept}))


def _changed_affiliation(work: UnitOfWork) -> list[str]:
    return [
        row.id
        for row in work.written
        if isinstance(row, CastMember)
        and (touch := work.touches[row.id]).before
        and touch.after
        and touch.before["affiliation"] != touch.after["affiliation"]
    ]
