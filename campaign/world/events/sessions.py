"""Game sessions on the timeline. Players see one only while its recap is shared."""

from collections.abc import Iterator, Sequence

from django.db.models import Exists, OuterRef, Q, Value
from django.db.models.functions import Concat

from campaign.core.campaigns.lookups import by_id, rows_with
from campaign.core.campaigns.models import Campaign
from campaign.core.journal.unit_of_work import Write
from campaign.web.access import at
from campaign.world.events.milestones import Chronicle, Wording
from campaign.world.events.models import Milestone
from campaign.world.events.naming import gist
from campaign.world.story.models import GameSession, WriteUp
from campaign.world.wiki.readers import Reader


def _opened(writes: Sequence[Write]) -> dict[str, Milestone]:
    return {new.key: Milestone(thing=new.key) for old, new in writes if new and not old}


def _visible(campaign: Campaign, reader: Reader | None) -> Q:
    session = Concat(Value(campaign.id), OuterRef("thing"))
    return Q(Exists(WriteUp.objects.filter(game_session=session, shared=True))) if reader else Q()


def _words(
    campaign: Campaign, reader: Reader | None, rows: Sequence[Milestone]
) -> Iterator[Wording]:
    ids = [campaign.id_of(row.thing) for row in rows]
    sessions = by_id(GameSession, ids)
    written = {each.game_session_id: each for each in rows_with(WriteUp, "game_session", ids)}
    for session in (sessions[pk] for pk in ids):
        own = written.get(session.id) or WriteUp()
        url = at(campaign, "story-so-far") if reader else at(campaign, "write-up", session.key)
        title = f"{session}: {own.title}" if own.title else str(session)
        yield Wording(title, url, gist(own.recap))


SESSIONS = Chronicle(
    kind="session",
    singular="Session",
    plural="Sessions",
    models=(GameSession,),
    find=_opened,
    sign=Q(model=GameSession._meta.label_lower),
    visible=_visible,
    words=_words,
)
