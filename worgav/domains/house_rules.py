from campaign.core.campaigns.models import Game
from campaign.core.house_rules.rule_sets import Number, RuleSet, register
from rules.worgav.domains import CompanyRules

COMPANY_RULES = register(
    RuleSet(
        slug="worgav-company",
        title="Playing together",
        why="More real players make a group's rolls better. The handbook gives no number.",
        from_book=False,
        game=Game.WORGAV,
        rules=CompanyRules,
        numbers={
            "hype_each": Number(
                label="HYPE for each active player in a domain, after the first",
                lowest=0,
                highest=10,
            )
        },
    )
)
