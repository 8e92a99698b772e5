from campaign.core.campaigns.models import Game
from campaign.core.house_rules.rule_sets import Number, RuleSet, register
from rules.base_system.downtime import MOST_YEARLY, Ambition, YearlyXp

YEARLY_XP = register(
    RuleSet(
        slug="base-ambition",
        title="XP a year, by ambition",
        why="For Individuals and retired characters whose Race is not in your XP chart. The book's "
        "chart is lost, so Moderate follows its 1 XP a month, Low is half that, and High double.",
        from_book=False,
        game=Game.BASE,
        rules=YearlyXp,
        numbers={
            ambition.value: Number(
                label=f"{ambition.label} Ambition", lowest=0, highest=MOST_YEARLY
            )
            for ambition in Ambition
        },
    )
)
