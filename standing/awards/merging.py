from typing import Any

from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.rows.models import GameRow
from campaign.world.merging.services import Merge
from rules.steps import listed
from standing.awards.models import Completion, Giving


def pool_gifts_and_quests(work: UnitOfWork, merge: Merge) -> None:
    """If both entries list a gift or quest of one name, move its history to the kept entry's.

    Otherwise a quest that was done for the duplicate could be handed in again.
    """
    _pool(work, merge, Giving, "gift")
    _pool(work, merge, Completion, "quest")


def _pool(work: UnitOfWork, merge: Merge, history: type[GameRow], of: str) -> None:
    model: Any = history._meta.get_field(of).related_model
    kept = {row.folded: row for row in model.objects.filter(target=merge.kept, archived=False)}
    twins = model.objects.filter(target=merge.duplicate, archived=False, folded__in=kept)
    rows = list(history.objects.filter(**{f"{of}__in": twins}).select_related(of))
    for row in rows:
        setattr(row, of, kept[getattr(row, of).folded])
    if names := sorted({twin.name for twin in work.read(getattr(row, of) for row in rows)}):
        work.save(*rows)
        work.explain(
            f"Both list {listed([f'“{name}”' for name in names])}, so their histories are combined."
        )
