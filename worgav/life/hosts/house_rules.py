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
            why=(
                "The book's bond check can never give a coma, so this is a separate roll. At 3, "
                "an average Champion succeeds 80% of the time."
            ),
        ),
        "insane_rate": Number(
            label="After a fumble: % of skill regained in six hours",
            lowest=25,
            highest=100,
            why="The book gives no figures for a fumble, so these are the same as for a coma.",
        ),
        "insane_ceiling": Number(label="After a fumble: most % regained", lowest=1, highest=100),
        "any_host_downloads": Switch(
            label="Any new host keeps kinetic (muscle memory) skills, not only a clone",
            why="The book says that any new host within 30 days does, yet promises full "
            "retention only with a clone.",
        ),
        "starting_clones": Number(
            label="Clones that a new Champion starts with",
            lowest=0,
            highest=20,
            why=(
                "The book says six in one chapter, and none in another. They are rent-free, since "
                "rent would take nearly all of a new Champion's credits."
            ),
        ),
    },
)
