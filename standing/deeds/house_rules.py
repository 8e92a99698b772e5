from campaign.core.campaigns.models import Game
from campaign.core.house_rules.rule_sets import Number, RuleSet, register
from rules.standing.witness import CAP, Repeats

REPEATS = register(
    RuleSet(
        slug="witnesses",
        title="Witness Probability",
        why=(
            "The book multiplies the probability for a repeated deed, but its formula is lost, "
            "and it gives no lowest figure."
        ),
        from_book=False,
        game=Game.CODEX,
        rules=Repeats,
        numbers={
            "multiplier": Number(
                label="Repeat multiplier",
                lowest=1,
                highest=10,
                why="Applied once for each earlier deed of the type, in the same place.",
            ),
            "floor": Number(
                label="Lowest probability",
                lowest=1,
                highest=CAP,
                why="At 1, a perfect first crime cannot be seen, yet repeats still tell.",
            ),
        },
    )
)
