from campaign.core.campaigns.models import Game
from campaign.core.house_rules.rule_sets import Number, RuleSet, register
from rules.codex.attacks import Criticals

CRITICALS = register(
    RuleSet(
        slug="criticals",
        title="Critical Hits",
        why="The book says what a Critical Hit does, but its rule for when one happens is lost.",
        from_book=False,
        game=Game.CODEX,
        rules=Criticals,
        numbers={
            "lowest_roll": Number(
                label="A hit is critical on a d100 of at least",
                lowest=0,
                highest=100,
                why="At 0, a hit is critical only when you say so.",
            )
        },
    )
)
