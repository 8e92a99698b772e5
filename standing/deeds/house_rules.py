from campaign.core.campaigns.models import Game
from campaign.core.house_rules.rule_sets import Number, RuleSet, register
from rules.standing.witness import CAP, Repeats

REPEATS = register(
    RuleSet(
        slug="witnesses",
        title="Witness Probability",
        why=(
            "The book says that a repeated deed is more likely to be seen, but its formula is "
            "lost. It also gives no lowest probability."
        ),
        from_book=False,
        game=Game.CODEX,
        rules=Repeats,
        numbers={
            "multiplier": Number(
                label="Repeat multiplier",
                lowest=1,
                highest=10,
                why="Applied once for each earlier deed of the same type in the same place.",
            ),
            "floor": Number(
                label="Lowest probability",
                lowest=1,
                highest=CAP,
                why="At 1, a careful first deed is never seen, but repeating it adds risk.",
            ),
        },
    )
)
