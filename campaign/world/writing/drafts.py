from typing import Any

from django.db import transaction

from campaign.core.rows.keys import key_of
from campaign.web.access import SeatRequest
from campaign.world.writing.models import Draft
from campaign.world.writing.slots import Slot


def draft_of(request: SeatRequest, slot: Slot) -> Draft | None:
    """The reader's own. All those on one subject's page take one query."""
    read: dict[str, dict[str, Draft]] = vars(request).setdefault("drafts", {})
    if slot.subject_id not in read:
        drafts = Draft.objects.filter(**_theirs(request, slot), closed=False)
        read[slot.subject_id] = {draft.key: draft for draft in drafts}
    draft = read[slot.subject_id].get(slot.key)
    return draft if draft and draft.text.strip() != slot.text.strip() else None


def keep(request: SeatRequest, slot: Slot, *, editor: str, text: str, began_from: str) -> None:
    with transaction.atomic():
        rows = Draft.objects.select_for_update()
        draft, _ = rows.get_or_create(**_theirs(request, slot), key=slot.key)
        if not (draft.closed and draft.editor == editor):
            draft.editor, draft.text, draft.began_from = editor, text, began_from
            draft.closed = False
            draft.save()


def close(request: SeatRequest, slot: Slot, *, editor: str, resumed: str) -> None:
    """Once its text is saved or discarded. A draft from another window is left alone."""
    with transaction.atomic(savepoint=False):
        rows = Draft.objects.select_for_update()
        draft, new = rows.get_or_create(**_theirs(request, slot), key=slot.key)
        if new or draft.closed or draft.editor in (editor, resumed):
            draft.editor, draft.text, draft.closed = editor, "", True
            draft.save()


def _theirs(request: SeatRequest, slot: Slot) -> dict[str, Any]:
    return {"campaign": request.campaign, "user": request.user, "subject": key_of(slot.subject_id)}
