"""Announces the next session's date whenever players are shown another."""

from collections.abc import Sequence
from datetime import UTC, datetime
from weakref import WeakKeyDictionary

from campaign.core.journal.unit_of_work import BEFORE_WRITING, UnitOfWork, Write
from campaign.world.announcements.announcing import FIND_NEWS, announce
from campaign.world.announcements.models import Topic
from campaign.world.plans.models import Plan
from campaign.world.plans.queries import next_plan

# The date when an action began, for each running action that may change it.
_began_with = WeakKeyDictionary[UnitOfWork, datetime | None]()


def _next_date(work: UnitOfWork) -> datetime | None:
    plan = next_plan(work.campaign)
    return plan.starts_at if plan else None


@BEFORE_WRITING.add
def _before_writing(work: UnitOfWork, writes: Sequence[Write]) -> None:
    dated = (isinstance(row, Plan) and row.starts_at for write in writes for row in write)
    if work not in _began_with and any(dated):
        _began_with[work] = _next_date(work)


@FIND_NEWS.add
def announce_the_date(work: UnitOfWork) -> None:
    if work not in _began_with:
        return
    before, after = _began_with.pop(work), _next_date(work)
    if after and after != before and after > work.entry.at:
        utc = after.astimezone(UTC)
        when = f"{utc:%A} {utc.day} {utc:%B %Y, at %H:%M} UTC"
        announce(work, Topic.NEXT_SESSION, f"The next session is on {when}.")
