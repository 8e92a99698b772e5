from collections.abc import Sequence

from django.db.models import F

from campaign.core.campaigns.lookups import by_id
from campaign.core.journal.unit_of_work import BEFORE_WRITING, UnitOfWork, Write
from campaign.core.rebuilding import REBUILD_FIRST
from campaign.core.subject_index import rows
from campaign.core.subjects.models import Subject, is_part

BEFORE_WRITING.add(rows.follow)
REBUILD_FIRST.add(rows.rebuild)


@BEFORE_WRITING.add
def raise_versions(work: UnitOfWork, writes: Sequence[Write]) -> None:
    """Callers see a subject's parts as its fields, so a change to one makes their copy stale.

    The journal does not record this, or undoing a description would take later awards with it.
    """
    parts = (new or old for old, new in writes)
    subjects = {part.subject_id for part in parts if is_part(part)}
    if subjects := {each for each in subjects if not work.has_written(each)}:
        found = by_id(Subject, subjects).values()
        for model in {rows.model_of(subject.kind) for subject in found}:
            model.objects.filter(id__in=subjects).update(version=F("version") + 1)
