from campaign.core.campaigns.models import Game
from campaign.core.house_rules.rule_sets import Number, RuleSet, register
from rules.standing.neglect import Neglect
from standing.records.models import MOST_POINTS

NEGLECT = register(
    RuleSet(
        slug="neglect",
        title="Neglect",
        why=(
            "Neglect lowers an unused Standing, down to where it started. The book does not say "
            "when or by how much. It never happens by itself: these set what is suggested to you."
        ),
        from_book=False,
        game=Game.CODEX,
        rules=Neglect,
        numbers={
            "days": Number(label="Game days untouched", lowest=1, highest=1_000_000),
            "points": Number(label="Points lost", lowest=1, highest=MOST_POINTS),
        },
    )
)
