from typing import TypedDict

from django.urls import path

from campaign.api.endpoints import Lookup
from campaign.core.campaigns.lookups import row_in
from campaign.world.recaps.drafting import first_draft
from campaign.world.recaps.learning import learned_in
from campaign.world.story.models import GameSession


class FirstDraft(TypedDict):
    recap: str


class Draft(Lookup):
    """A first draft of a recap, made only of what the whole party learned in that game session."""

    def look_up(self, game_session: str) -> FirstDraft:
        session = row_in(self.campaign, GameSession, game_session)
        return {"recap": first_draft(learned_in(self.campaign, session.number))}


campaign_urls = [
    path("game-sessions/<key:game_session>/draft/", Draft.as_view(), name="recap-draft")
]
