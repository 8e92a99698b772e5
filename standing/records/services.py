from collections.abc import Sequence

from campaign.core.campaigns.lookups import by_id
from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import AFTER_ACTION, action
from campaign.core.journal.arguments import Key
from campaign.core.journal.unit_of_work import BEFORE_WRITING, UnitOfWork
from campaign.core.refusals import Invalid
from campaign.world.cast.models import CastMember
from standing.records.knock_on import explain_changes, note_standings
from standing.records.models import Pin

BEFORE_WRITING.add(note_standings)
AFTER_ACTION.add(explain_changes)


@action("standing.pin", "Pinned or unpinned", Game.CODEX)
def pin_target(work: UnitOfWork, *, target: Key, pinned: bool = True) -> None:
    """Pin a target to the Table's grid, or unpin it."""
    (holder,) = holders_of(work, [work.find(CastMember, target, "target")], "target").values()
    pins = work.read(Pin.objects.filter(target=holder))
    if not pinned:
        work.delete(*pins)
    elif not pins:
        work.create(Pin, target=holder)
    work.say(f"{'Pinned' if pinned else 'Unpinned'} {holder}")


def holders_of(
    work: UnitOfWork, targets: Sequence[CastMember], field: str
) -> dict[str, CastMember]:
    """Who holds each target's record, by the target's id: their Affiliation, or themselves."""
    found = {target.id: target for target in targets}
    found |= by_id(CastMember, {target.holder_id for target in targets} - found.keys())
    for target in targets:
        if (holder := found[target.holder_id]).archived:
            raise Invalid(f"{target} shares the record of {holder}, which is archived.", field)
    work.read(found.values())
    return {target.id: found[target.holder_id] for target in targets}
