from typing import Any

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.models import REDO, UNDO
from campaign.core.journal.queries import entries
from campaign.core.rows.prepared import first, prepared
from campaign.core.rows.wikilinks import opening_of
from campaign.web.access import SeatRequest
from campaign.web.plugs import Place, panel
from campaign.world.jottings.queries import jottings
from campaign.world.recaps.drafting import first_draft
from campaign.world.recaps.learning import learned_in
from campaign.world.story.models import GameSession

MOST_SHOWN = 200
# Notes have their own list. A fight's every turn and blow would crowd out the rest of the night.
_LEFT_OUT = r"^(jotting\.|game_session\.|combatant\.|fight\.(next|back|initiative)$)"


@panel(GameSession, "gm/world/recaps/the_night.html")
def the_night(request: SeatRequest, session: GameSession) -> dict[str, Any]:
    campaign = request.campaign
    learned = learned_in(campaign, session.number)
    notes = jottings(campaign).filter(game_session=session.number)
    events = entries(campaign, game_session=session.number, undone=False)
    events = events.exclude(kind__in=[UNDO, REDO]).exclude(kind__regex=_LEFT_OUT)
    return {
        "learned": learned,
        "draft": first_draft(learned),
        "notes": list(notes[:MOST_SHOWN])[::-1],
        "events": list(events.only("summary", "secret")[:MOST_SHOWN])[::-1],
        "most": MOST_SHOWN,
    }


@panel(Place.PLAN, "gm/world/recaps/last_time.html", order=80)
def last_time(request: SeatRequest, _: Place) -> dict[str, Any] | None:
    """Only between game sessions."""
    session = first(_last_session(request.campaign))
    if session is None or session.is_open:
        return None
    written = getattr(session, "write_up", None)
    return {"session": session, "opening": opening_of(written.recap) if written else ""}


@prepared
def _last_session(campaign: Campaign) -> QuerySet[GameSession]:
    sessions = GameSession.objects.filter(campaign=campaign).select_related("write_up")
    return sessions.defer("write_up__gm_notes").order_by("-number")[:1]
