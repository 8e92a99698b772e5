from collections import Counter, defaultdict

from campaign.core.campaigns.models import Campaign
from campaign.games.base_system.experience.models import XpAward, XpSource
from campaign.world.story.queries import last_game_session
from rules.base_system.experience import IN_PLAY

FINAL = (XpSource.SHEET, XpSource.QUICK)


class Evening:
    """The latest game session, and what each character has had from it, by their id."""

    def __init__(self, campaign: Campaign) -> None:
        self.sitting = last_game_session(campaign)
        self.number = self.sitting.number if self.sitting else 0
        awards = XpAward.objects.filter(campaign=campaign, game_session=self.number)
        self.awards = list(awards.filter(source__in=[*IN_PLAY, *FINAL]).order_by("serial"))
        # Those who have had their final award, and what each was paid in play since any such.
        self.settled: set[str] = set()
        self.in_play: dict[str, Counter[str]] = defaultdict(Counter)
        for award in self.awards:
            if award.source not in FINAL:
                self.in_play[award.character_id][award.source] += award.points
            else:
                self.in_play.pop(award.character_id, None)
                # A table that keeps no game sessions has nothing to be paid twice for.
                self.settled |= {award.character_id} if self.sitting else set()

    def __str__(self) -> str:
        return f"game session {self.number}" if self.sitting else "the game session"
