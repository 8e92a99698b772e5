from collections import Counter, defaultdict

from campaign.core.campaigns.models import Campaign
from campaign.games.base_system.experience.models import XpAward, XpSource
from campaign.world.story.queries import last_game_session
from rules.base_system.experience import IN_PLAY

FINAL = (XpSource.SHEET, XpSource.QUICK)


class SessionAwards:
    """The latest game session, and the XP that each character has had for it, by their id."""

    def __init__(self, campaign: Campaign) -> None:
        self.session = last_game_session(campaign)
        self.number = self.session.number if self.session else 0
        awards = XpAward.objects.filter(campaign=campaign, game_session=self.number)
        self.awards = list(awards.filter(source__in=[*IN_PLAY, *FINAL]).order_by("serial"))
        # Who has had an end-of-session award, and each one's awards in play since then.
        self.settled: set[str] = set()
        self.in_play: dict[str, Counter[str]] = defaultdict(Counter)
        for award in self.awards:
            if award.source not in FINAL:
                self.in_play[award.character_id][award.source] += award.points
            else:
                self.in_play.pop(award.character_id, None)
                # Without game sessions, a second award is not a duplicate.
                self.settled |= {award.character_id} if self.session else set()

    def __str__(self) -> str:
        return f"game session {self.number}" if self.session else "the game session"
