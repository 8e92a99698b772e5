from campaign.core.house_rules.rule_sets import Number
from rules.worgav.domains import CompanyRules
from worgav.champions.house_rules import worgav_rules

COMPANY_RULES = worgav_rules(
    slug="worgav-company",
    title="Playing together",
    why="More real players make a group's rolls better. The handbook gives no number.",
    rules=CompanyRules,
    numbers={
        "hype_each": Number(
            label="HYPE for each active player in a domain, after the first",
            lowest=0,
            highest=10,
        )
    },
)
