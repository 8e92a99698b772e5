from operator import attrgetter

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.listing import Column, Edit, Listing, register
from campaign.world.calendar.queries import today
from rules.calendar import Season
from rules.standing.tiers import Tier, exactly
from rules.steps import counted
from standing.awards.models import Favor, Gift, Quest
from standing.awards.queries import with_counts
from standing.records.house_rules import CAPS


def check_score(work: UnitOfWork, edit: Edit) -> None:
    """Refuse a score that is too high for its tier now, instead of in the middle of play."""
    row = edit.row
    unchanged = edit.old and (edit.old.tier, edit.old.score) == (row.tier, row.score)
    if row.tier and row.score and not unchanged:
        exactly(Tier(row.tier), row.score, CAPS.of(work.campaign))


def season_names(campaign: Campaign) -> dict[str, str]:
    now = today(campaign)
    return {season.value: now.season_name(season) for season in Season}


FAVORS = register(
    Listing(
        slug="favors",
        model=Favor,
        singular="favor or Wrongdoing",
        plural="Favors and Wrongdoings",
        blurb="List the deeds that they care about, and the points for each.",
        fields=("name", "target", "kind", "points", "tier", "score"),
        columns=("target", "kind", Column("Worth", attrgetter("worth"))),
        parent="target",
        game=Game.CODEX,
        checks=(check_score,),
    )
)

_GIVEN = Column(
    "Given", lambda gift: counted(gift.given, "time") if gift.given else "Never", with_counts
)

GIFTS = register(
    Listing(
        slug="gifts",
        model=Gift,
        singular="gift",
        plural="Gifts",
        blurb="List the gifts that they would like, and the points for each. Others earn nothing.",
        fields=("name", "target", "points"),
        columns=("target", "points", _GIVEN),
        parent="target",
        game=Game.CODEX,
    )
)

QUESTS = register(
    Listing(
        slug="quests",
        model=Quest,
        singular="quest",
        plural="Quests",
        blurb="List the tasks that they want done, and the points for each.",
        fields=("name", "target", "points", "season", "rewards", "description", "gm_notes"),
        columns=("target", "points", "season"),
        wording={"season": season_names},
        parent="target",
        game=Game.CODEX,
    )
)
