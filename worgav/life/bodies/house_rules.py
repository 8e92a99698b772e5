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
            label="Mortality is rolled from this % of mass",
            lowest=1,
            highest=100,
            why="10% is LD10, the lowest of the book's anchors.",
        ),
        "shock_an_hour": Number(label="Shock shed an hour: % of mass", lowest=1, highest=100),
        "real_a_day": Number(label="Wounds healed a day: % of mass", lowest=0, highest=100),
    },
)
