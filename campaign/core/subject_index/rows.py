from collections.abc import Sequence
from itertools import batched

from django.apps import apps

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.unit_of_work import UnitOfWork, Write
from campaign.core.rows.storing import store
from campaign.core.subjects.models import Subject, SubjectKind, SubjectRow


def subject_models() -> list[type[SubjectRow]]:
    return [model for model in apps.get_models() if issubclass(model, SubjectRow)]


def model_of(kind: str) -> type[SubjectRow]:
    stored_with = {
        SubjectKind.AFFILIATION: SubjectKind.INDIVIDUAL,
        SubjectKind.NPC: SubjectKind.CHARACTER,
    }
    wanted = stored_with.get(SubjectKind(kind), kind)
    return next(model for model in subject_models() if model.subject_kind == wanted)


def find_subject(work: UnitOfWork, key: str, field: str | None = None) -> SubjectRow:
    """The row behind a subject, to change."""
    return work.find(model_of(work.find(Subject, key, field).kind), key, field)


def follow(work: UnitOfWork, writes: Sequence[Write]) -> None:
    store(Subject, [new.as_subject() for _, new in writes if isinstance(new, SubjectRow)])
    if gone := [old.id for old, new in writes if new is None and isinstance(old, SubjectRow)]:
        Subject.objects.filter(id__in=gone).delete()


def rebuild(campaign: Campaign) -> None:
    for model in subject_models():
        for rows in batched(
            model.objects.filter(campaign=campaign).iterator(), 2_000, strict=False
        ):
            store(Subject, [row.as_subject() for row in rows])
