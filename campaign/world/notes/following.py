"""What becomes of notes when their author leaves or comes back, or their subject is merged."""

from functools import partial
from typing import Any

from campaign.core.campaigns.seating import members
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.people.invites.services import use_invite
from campaign.people.members.services import remove_member
from campaign.world.knowledge.renaming import who_knows
from campaign.world.merging.services import AnyMerge
from campaign.world.notes.models import NoteForward, PlayerNote


def seal_on_leaving(work: UnitOfWork) -> None:
    """Runs while the seat still has its account. A refusal rolls this back."""
    if work.entry.kind != remove_member.kind:
        return
    for seat in members(work.campaign).filter(id=work.campaign.id_of(work.entry.inputs["key"])):
        theirs = PlayerNote.objects.filter(author=seat, sealed=False)
        theirs.update(sealed=True, kept_for=seat.user_id)


def return_on_joining(work: UnitOfWork) -> None:
    if work.entry.kind == use_invite.kind and (seat := work.entry.seat):
        kept = PlayerNote.objects.filter(campaign=work.campaign, kept_for=seat.user_id)
        kept.update(author=seat, sealed=False, kept_for=None)


def forward_in_a_merge(work: UnitOfWork, merge: AnyMerge[Any]) -> None:
    """It never looks at the notes, or the journal would show where there are private ones."""
    rows = [
        work.new(
            NoteForward,
            character_id=known.character_id,
            duplicate=merge.duplicate.key,
            name=known.name,
            subject_id=merge.kept.id,
        )
        for _, known in sorted(who_knows([merge.duplicate.id]).items())
    ]
    merge.afterwards.append(partial(work.save, *rows))
