"""Undo restores the snapshots that an entry saved. It never recalculates anything."""

from collections.abc import Sequence
from typing import TypedDict

from django.apps import apps
from django.db import IntegrityError, connection
from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Key
from campaign.core.journal.models import REDO, UNDO, Entry, Touch, Use
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict
from campaign.core.rows.models import GameRow
from campaign.core.rows.prepared import first, prepared
from campaign.core.rows.snapshots import row_from

MOST_AT_ONCE = 200

# Finds the later entries that depend on one. A mere reference to a row depends only on the entry
# that created it. Each LIMIT makes PostgreSQL walk an index; as plain joins, these read a row's
# whole history, or the whole journal, before giving the first entry.
_DEPENDENTS = """
    WITH RECURSIVE resting(id) AS (
        SELECT id FROM campaign_entry WHERE id = %(entry)s
      UNION
        SELECT later.id FROM resting
        JOIN campaign_touch wrote ON wrote.entry_id = resting.id AND wrote.use = %(wrote)s
          AND wrote.model <> ALL(%(incidental)s),
        LATERAL (
            SELECT live.id FROM campaign_touch used, LATERAL (
                SELECT id FROM campaign_entry
                WHERE id = used.entry_id
                  AND undone_by_id IS NULL AND kind NOT IN (%(undo)s, %(redo)s)
                LIMIT 1
            ) live
            WHERE used.row = wrote.row AND used.serial > wrote.serial
              AND (wrote.before IS NULL OR used.use > %(referred)s)
            ORDER BY used.serial LIMIT %(most)s
        ) later
    )
    SELECT * FROM campaign_entry
    WHERE id IN (SELECT id FROM resting WHERE id <> %(entry)s LIMIT %(most)s)
    ORDER BY serial DESC
"""


class Blocked(Conflict):
    """Later entries depend on this one. `details["later"]` lists them, newest first."""

    code = "blocked"


class Undone(TypedDict):
    undone: list[str]


@action(UNDO, "Undo")
def undo(work: UnitOfWork, *, entry: Key, later: Sequence[Key] = ()) -> Undone:
    """Undo an entry. If later ones depend on it, the 409 lists them: send their ids as `later`."""
    wanted = work.find(Entry, entry)
    if wanted.undone_by_id:
        raise Conflict("This was already undone.")
    if not wanted.can_undo:
        raise Conflict("This kind of entry cannot be undone.")
    dependents = resting_on(wanted)
    if not {other.key for other in dependents} <= set(later):
        listed = [{"id": other.key, "summary": other.summary} for other in dependents]
        raise Blocked("Later entries depend on this one. Undo them with it.", later=listed)

    entries = [*dependents, wanted]
    _restore(work, entries)
    others = f" (and {len(dependents)} later)" if dependents else ""
    work.say(f"Undone{others}: {wanted.summary}", secret=any(each.secret for each in entries))
    for other in dependents:
        work.explain(f"Also undone: {other.summary}")
    return {"undone": [each.key for each in entries]}


@action(REDO, "Redo", undoable=False)
def redo(work: UnitOfWork, *, entry: str) -> None:
    """Reverse the latest undo, if nothing new has been recorded since."""
    mistake = work.find(Entry, entry)
    if mistake != redoable(work.campaign):
        raise Conflict("Only the latest undo can be redone, before anything else is recorded.")
    _restore(work, [mistake])
    work.say(f"Redone: {mistake.undid.earliest('serial').summary}", secret=mistake.secret)
    mistake.undid.update(undone_by=None)


def redoable(campaign: Campaign) -> Entry | None:
    latest = first(_latest_standing(campaign))
    return latest if latest and latest.kind == UNDO else None


@prepared
def _latest_standing(campaign: Campaign) -> QuerySet[Entry]:
    standing = Entry.objects.filter(campaign=campaign, undone_by=None).exclude(kind=REDO)
    return standing.defer("inputs", "outcomes").order_by("-serial")[:1]


def resting_on(entry: Entry) -> list[Entry]:
    """The entries in force that depend on this one, directly or indirectly, newest first."""
    values = {"entry": entry.id, "most": MOST_AT_ONCE + 1, "undo": UNDO, "redo": REDO}
    values |= {"wrote": Use.WROTE.value, "referred": Use.REFERRED.value}
    incidental = [m._meta.label_lower for m in apps.get_models() if getattr(m, "incidental", False)]
    found = list(Entry.objects.raw(_DEPENDENTS, {**values, "incidental": incidental}))
    if len(found) > MOST_AT_ONCE:
        raise Conflict(f"Over {MOST_AT_ONCE} later entries depend on this. Correct it by hand.")
    for other in found:
        if not other.undoable:
            raise Conflict(f"A later entry depends on this and cannot be undone: {other.summary}")
    return found


def _restore(work: UnitOfWork, entries: Sequence[Entry]) -> None:
    # Each row goes back to its oldest snapshot. That one comes last, so the dict keeps it.
    writes = Touch.objects.filter(entry__in=entries, use=Use.WROTE).order_by("-serial")
    kept: list[GameRow] = []
    dropped: list[GameRow] = []
    for touch in {touch.row: touch for touch in writes}.values():
        row = row_from(apps.get_model(touch.model), touch.row, work.campaign.id, touch.before or {})
        (dropped if touch.before is None else kept).append(row)
    try:
        work.delete(*dropped)
        work.save(*kept, revised=True)
        connection.check_constraints()
    except IntegrityError as clash:
        raise Conflict("This would clash with something that was added later.") from clash
    Entry.objects.filter(id__in=[each.id for each in entries]).update(undone_by=work.entry.id)
