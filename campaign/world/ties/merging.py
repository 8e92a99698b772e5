"""Where a merge drops a tie because the kept page has its twin, those who knew it know the twin."""

from functools import partial
from typing import Any

from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.world.cast.models import Membership
from campaign.world.knowledge.models import Reveal
from campaign.world.merging.services import AnyMerge
from campaign.world.ties.player import TieKind
from campaign.world.ties.queries import AllTies, AnyTie

EVERY_TIE = 1_000_000


def prepare(work: UnitOfWork, merge: AnyMerge[Any]) -> None:
    # These follow their members by themselves.
    merge.staying.add(Membership)
    if ties := AllTies(work.campaign).touching([merge.duplicate.id], EVERY_TIE):
        merge.afterwards.append(partial(_move_reveals, work, merge, ties))


def _move_reveals(work: UnitOfWork, merge: AnyMerge[Any], before: list[AnyTie]) -> None:
    def meaning(tie: AnyTie) -> tuple[str, ...]:
        ends = (merge.kept.id if end == merge.duplicate.id else end for end in (tie.start, tie.end))
        return *ends, tie.kind, tie.label if tie.kind is TieKind.LABELLED else ""

    now = {meaning(t): t.key for t in AllTies(work.campaign).touching([merge.kept.id], EVERY_TIE)}
    twins = {tie.key: now[meaning(tie)] for tie in before if meaning(tie) in now}
    reveals = Reveal.objects.filter(campaign=work.campaign, thing__in=[*twins, *twins.values()])
    held = {(row.character_id, row.thing): row for row in work.read(reveals)}
    work.save(
        *(
            work.new(Reveal, character_id=who, thing=twins[thing], date=row.date)
            for (who, thing), row in held.items()
            if thing in twins and (who, twins[thing]) not in held
        )
    )
