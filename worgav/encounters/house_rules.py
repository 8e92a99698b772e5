from campaign.core.house_rules.rule_sets import Number
from rules.worgav.combat import CombatRules
from rules.worgav.hazards import HazardRules
from worgav.champions.house_rules import worgav_rules

COMBAT_RULES = worgav_rules(
    slug="worgav-combat",
    title="Worgav combat",
    why="The handbook gives a fight's outcomes, but no factors and no size for a damage unit.",
    rules=CombatRules,
    numbers={
        "unit_grams": Number(
            label="Grams in a damage unit",
            lowest=1,
            highest=10_000,
            why="At 10, four units bring a standard human to LP50.",
        ),
        "initiative_factor": Number(
            label="Factor of initiative and Recon",
            lowest=1,
            highest=100,
            why="At 1, an ordinary D + L can never act late.",
        ),
        "attack_factor": Number(label="Usual factor of an attack", lowest=1, highest=100),
        "clearing": Number(label="Fear and confusion shed a round: %", lowest=0, highest=100),
    },
)

HAZARD_RULES = worgav_rules(
    slug="worgav-hazards",
    title="Worgav hazards",
    why="The handbook says which kinds of damage each layer does, but not in what shares.",
    rules=HazardRules,
    numbers={
        "semi_lethal_real": Number(
            label="Semi-lethal: % of the dose that is real",
            lowest=0,
            highest=100,
            why="The rest is shock.",
        ),
        "lethal_fright": Number(
            label="Lethal: shock, and fear, on top of the dose: %", lowest=0, highest=100
        ),
    },
)
