from typing import Annotated

from campaign.core.journal.actions import AFTER_ACTION, action
from campaign.core.journal.arguments import Ask, Key, Version
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid, NotFound
from campaign.core.subjects.models import PAGE_LENGTH
from campaign.world.writing import hiding, history
from campaign.world.writing.slots import Slot, Which

AFTER_ACTION.add(hiding.move_passages)

_WHOSE = Ask(help="The id of a subject, or of a secret.")
_WHICH = Ask(help="Which of a subject's texts. A secret has only one.")


@action("text.write", "Text edited")
def write_text(
    work: UnitOfWork,
    *,
    subject: Annotated[Key, _WHOSE],
    text: Annotated[str, Ask(blank=True, most=PAGE_LENGTH)],
    field: Annotated[Which, _WHICH] = Which.DESCRIPTION,
    version: Version = None,
) -> None:
    """Replace one text. `version` is the subject's, or the secret's."""
    slot = _find(work, subject, field)
    work.expect(slot.row, version)
    work.say(f"Saved {slot}")
    _write(work, slot, text)


@action("text.restore", "Text restored")
def restore_text(
    work: UnitOfWork,
    *,
    subject: Annotated[Key, _WHOSE],
    entry: Annotated[Key, Ask(help="The journal entry that wrote the version.")],
    field: Annotated[Which, _WHICH] = Which.DESCRIPTION,
) -> None:
    """Put a text back as it was in an earlier version. The later versions stay in its history."""
    slot = _find(work, subject, field)
    version = history.versions(slot).filter(entry=work.campaign.id_of(entry)).first()
    if version is None:
        raise Invalid("That entry wrote no version of this text.", "entry")
    work.say(f"Restored an earlier version of {slot}")
    _write(work, slot, history.text_in(version.after))


def _find(work: UnitOfWork, key: str, field: Which) -> Slot:
    try:
        return Slot.find(work.campaign, key, field)
    except NotFound:
        raise Invalid("This campaign has no such subject or secret.", "subject") from None


def _write(work: UnitOfWork, slot: Slot, text: str) -> None:
    if slot.is_secret and not text.strip():
        raise Invalid("A secret needs some text. To get rid of it, archive it.", "text")
    setattr(slot.row, slot.field, text)
    try:
        if slot.is_secret:
            work.save(slot.row)
        else:
            work.save_parts(work.read([slot.row]))
    except Invalid as refusal:
        field = "text" if refusal.field == slot.field else refusal.field
        raise Invalid(refusal.message, field) from refusal
