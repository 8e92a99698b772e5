from campaign.core.campaigns.models import Game
from campaign.core.house_rules.rule_sets import Number, RuleSet, register
from rules.reputation.ratings import HIGHEST, Burning

BURNING = register(
    RuleSet(
        slug="burns",
        title="Burning Reputation",
        why="The book says that burning (spending) Reputation lowers it, but not by how much.",
        from_book=False,
        game=Game.REPUTATION,
        rules=Burning,
        numbers={"cost": Number(label="Steps that a burn costs", lowest=1, highest=HIGHEST)},
    )
)
