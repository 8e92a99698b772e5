from campaign.core.house_rules.rule_sets import Number, Switch
from rules.worgav.hosts import HostRules
from worgav.champions.house_rules import worgav_rules

HOST_RULES = worgav_rules(
    slug="worgav-hosts",
    title="Worgav hosts and clones",
    why="The handbook gives the Body Bank's results, but not the roll that leads to them.",
    rules=HostRules,
    numbers={
        "body_bank_factor": Number(
            label="Factor of the Body Bank roll, on all six abilities",
            lowest=1,
            highest=100,
            why="The bond check has no miss, so it cannot reach the coma. At 3, an average "
            "Champion succeeds 80% of the time.",
        ),
        "insane_rate": Number(
            label="After an F: % of skill regained in six hours",
            lowest=25,
            highest=100,
            why="The book gives an F no rate or ceiling. These are the coma's.",
        ),
        "insane_ceiling": Number(label="After an F: the ceiling, in %", lowest=1, highest=100),
        "any_host_downloads": Switch(
            label="Any host saves kinetic skills, and not only a clone",
            why="The book says that any new host within 30 days does, yet promises full "
            "retention only with a clone.",
        ),
        "starting_clones": Number(
            label="Clones that a new Champion starts with",
            lowest=0,
            highest=20,
            why="Six in the chapter on domains, and none in creation. They pay no rent, which "
            "would take nearly all of a new Champion's credits.",
        ),
    },
)
