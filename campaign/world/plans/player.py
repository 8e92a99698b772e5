from datetime import datetime
from typing import TypedDict

from campaign.core.campaigns.models import Campaign
from campaign.core.players.sections import SECTIONS, Change, Tab, TableSection
from campaign.world.plans.models import Plan
from campaign.world.plans.queries import next_plan


class NextSession(TypedDict):
    # In ISO 8601, and in UTC.
    starts_at: str


def next_session(campaign: Campaign) -> NextSession | None:
    """A plan with no date looks just like no plan."""
    plan = next_plan(campaign)
    return {"starts_at": plan.starts_at.isoformat()} if plan and plan.starts_at else None


def _in_words(old: NextSession | None, new: NextSession | None) -> list[Change]:
    if new is None:
        return [Change("The next session has no date", only_loses=True)]
    starts = datetime.fromisoformat(new["starts_at"])
    return [Change(f"The next session is on {starts.day} {starts:%b %Y, at %H:%M} UTC")]


SECTIONS.add(
    TableSection(
        name="next_session",
        shape=NextSession | None,
        template="player/world/plans/next_session.html",
        watches=(Plan,),
        ignores=frozenset({"title", "gm_notes", "stand_in"}),
        project=next_session,
        in_words=_in_words,
        order=1,
        tab=Tab.NOW,
    )
)
