from campaign.core.campaigns.models import Game
from campaign.core.house_rules.rule_sets import Choice, RuleSet, register
from rules.base_system.coins import METALS, Mint

MINT = register(
    RuleSet(
        slug="base-coins",
        title="Coins",
        why="A coin is 10 g and a bar is 100 coins, in whichever metal your world uses.",
        from_book=True,
        game=Game.BASE,
        rules=Mint,
        numbers={"metal": Choice(label="Coins are made of", options=METALS)},
    )
)
