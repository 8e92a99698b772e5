from campaign.core.campaigns.models import Campaign, Game
from campaign.core.lists.listing import Listing, register
from campaign.world.calendar.queries import today
from rules.calendar import Season
from standing.awards.quests.models import Quest


def _seasons(campaign: Campaign) -> dict[str, str]:
    now = today(campaign)
    return {season: now.season_name(season) for season in Season}


QUESTS = register(
    Listing(
        slug="quests",
        model=Quest,
        singular="quest",
        plural="Quests",
        blurb="What they want done: once, or gathered each month in its season.",
        fields=("name", "target", "points", "season", "rewards", "description", "gm_notes"),
        columns=("target", "points", "season"),
        wording={"season": _seasons},
        parent="target",
        game=Game.CODEX,
    )
)
