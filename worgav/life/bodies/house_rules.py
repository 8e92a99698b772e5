from campaign.core.house_rules.rule_sets import Number
from rules.worgav.bodies import BodyRules
from worgav.champions.house_rules import worgav_rules

BODY_RULES = worgav_rules(
    slug="worgav-bodies",
    title="Worgav wounds",
    why="The handbook does not say which wounds call for Mortality, or how fast they heal.",
    rules=BodyRules,
    numbers={
        "deadly_from": Number(
            label="Roll Mortality once the burden reaches this % of mass",
            lowest=1,
            highest=100,
            why="10% is the lowest dose that the book calls deadly (LD10).",
        ),
        "shock_an_hour": Number(label="Shock lost each hour: % of mass", lowest=1, highest=100),
        "real_a_day": Number(label="Wounds healed each day: % of mass", lowest=0, highest=100),
    },
)
