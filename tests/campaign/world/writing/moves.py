from campaign.core.journal.models import Touch, Use
from campaign.core.rows.keys import key_of
from campaign.core.subjects.models import Subject, Text, TextKind
from campaign.world.writing.services import restore_text, write_text
from tests.promises.moves import move


@move(write_text)
def a_description(pick):
    hidden = pick.one("", "\n\n> [!secret] It is [[Nowhere]].", " %%Ask about it.%%")
    return {"subject": pick.key(Subject), "text": pick.name() + hidden}


@move(write_text, secret=True)
def gm_notes(pick):
    return {"subject": pick.key(Subject), "field": "gm_notes", "text": pick.name()}


def with_two_versions(world):
    world.edit("pages", world.add("pages", "The mill", gm_notes="Idle."), gm_notes="Burnt.")


@move(restore_text, secret=True, given=with_two_versions)
def earlier_notes(pick):
    text = pick.row(Text, kind=TextKind.GM_NOTES)
    version = pick.one(*Touch.objects.filter(row=text.id, use=Use.WROTE).order_by("serial"))
    subject, entry = key_of(text.subject_id), key_of(version.entry_id)
    return {"subject": subject, "field": "gm_notes", "entry": entry}
