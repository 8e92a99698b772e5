from campaign.core.campaigns.models import Game
from campaign.core.house_rules.rule_sets import Number, RuleSet, register
from rules.standing.neglect import Neglect
from standing.records.models import MOST_POINTS

NEGLECT = register(
    RuleSet(
        slug="neglect",
        title="Neglect",
        why=(
            "The book says that Neglect stops at a record's default, but not when it comes or "
            "what it takes. These only decide what you are offered: it never happens by itself."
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
