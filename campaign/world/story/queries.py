from bisect import bisect
from collections.abc import Sequence

from campaign.core.campaigns.lookups import rows_of
from campaign.core.campaigns.models import Campaign
from campaign.world.story.models import GameSession, StoryAct


def current_act(campaign: Campaign) -> StoryAct:
    """The first act may have no row yet, so refer to an act by its `number`."""
    last = StoryAct.objects.filter(campaign=campaign).order_by("number").last()
    return last or StoryAct(campaign=campaign, number=1)


def last_game_session(campaign: Campaign) -> GameSession | None:
    return GameSession.objects.filter(campaign=campaign).order_by("number").last()


def current_game_session(campaign: Campaign) -> GameSession | None:
    """The one that is open, if any."""
    last = last_game_session(campaign)
    return last if last and last.is_open else None


def story_acts(campaign: Campaign) -> list[StoryAct]:
    """Every act, in order."""
    acts = sorted(rows_of(campaign, StoryAct), key=lambda act: act.number)
    unwritten = not acts or acts[0].number > 1
    return [StoryAct(campaign=campaign, number=1), *acts] if unwritten else acts


def act_holding(acts: Sequence[StoryAct], serial: int) -> int:
    """The number of the act in which a row or entry was made, given `story_acts`."""
    return acts[bisect(acts, serial, key=lambda act: act.since) - 1].number
