from operator import attrgetter

from django.db.models import Value
from django.db.models.functions import Coalesce

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.listing import Column, Edit, Listing, Reported, register
from campaign.core.refusals import Invalid
from campaign.core.rows.keys import key_column
from campaign.world.calendar.queries import today
from rules.standing.tiers import Tier, exactly
from rules.steps import counted
from rules.years import Season
from standing.awards.models import Favor, Gift, Quest, Status
from standing.awards.queries import STATUS, with_counts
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


def check_giver(work: UnitOfWork, edit: Edit) -> None:
    """A quest that was written before the Codex was switched on may stay without one."""
    lacks = not edit.row.target_id and (edit.old is None or edit.old.target_id)
    if lacks and work.campaign.plays(Game.CODEX):
        raise Invalid("In the Codex, a quest needs a giver to earn Standing with.", "target")


_STATUS = Column(
    "Status", lambda quest: Status(quest.status).label, lambda rows: rows.annotate(status=STATUS)
)
_AWARD = Column("Award", lambda quest: f"{quest.points:,}" if quest.points else "")

QUESTS = register(
    Listing(
        slug="quests",
        model=Quest,
        singular="quest",
        plural="Quests",
        blurb="List the tasks that somebody wants done, and the rewards for each.",
        fields=(
            *("name", "target", "secret_giver", "points", "season", "reputation", "xp", "coins"),
            *("rewards", "rewards_shown", "description", "gm_notes"),
        ),
        field_games={
            "points": Game.CODEX,
            "season": Game.CODEX,
            "reputation": Game.REPUTATION,
            "xp": Game.BASE,
            "coins": Game.BASE,
        },
        columns=("target", _STATUS, _AWARD, "season"),
        wording={"season": season_names},
        parent="target",
        checks=(check_giver,),
        reported={
            "status": Reported(str, STATUS),
            # The released API promises a text here, so no giver is an empty one, and not null.
            "target": Reported(str, Coalesce(key_column("target"), Value(""))),
        },
    )
)
