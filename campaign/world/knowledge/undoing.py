"""An undo puts back what characters knew, and must not tell them a name that is newer than that."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Min

from campaign.core.journal.models import REDO, UNDO, Entry, Touch, Use
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict
from campaign.core.subjects.models import PROFILE
from campaign.world.knowledge.models import Fact, KnownSubject
from campaign.world.knowledge.names import first_names
from campaign.world.knowledge.refreshing import Learned


def refuse_newer_names(
    work: UnitOfWork, named: Sequence[Learned[KnownSubject]], facts: Sequence[Learned[Fact]]
) -> None:
    """Somebody who had forgotten a subject when it was renamed has no old name to go back to."""
    if work.entry.kind != UNDO:
        return
    given = [new for old, new in named if new and new.name != (old and old.name)]
    first = first_names({row.subject_id for row in given})
    given = [r for r in given if r.name == first[r.subject_id] and r.character_id != r.subject_id]
    if not given:
        return
    since = Entry.objects.filter(campaign=work.campaign, undone_by=work.entry.id).aggregate(
        serial=Min("serial")
    )["serial"]
    rows = [*first, *map(PROFILE.id_for, first)]
    later = Touch.objects.filter(row__in=rows, use=Use.WROTE, serial__gt=since)
    changed = defaultdict(set)
    for touch in later.filter(entry__undone_by=None).exclude(entry__kind__in=[UNDO, REDO]):
        before, after = touch.before or {}, touch.after or {}
        for field in ("name", "known_as"):
            if before.get(field, "") != after.get(field, ""):
                changed[touch.row].add(after.get(field, ""))
    for row in given:
        if row.name in changed[row.subject_id] or changed[PROFILE.id_for(row.subject_id)]:
            raise Conflict(
                f"This would tell {row.character} the name “{row.name}”, which came later. "
                "Undo that renaming first, or reveal it again."
            )
