from campaign.core.house_rules.rule_sets import Number
from rules.worgav.combat import CombatRules
from rules.worgav.hazards import HazardRules
from worgav.champions.house_rules import worgav_rules

COMBAT_RULES = worgav_rules(
    slug="worgav-combat",
    title="Worgav combat",
    why="The handbook does not say how hard a fight's rolls are, or how big a damage unit is.",
    rules=CombatRules,
    numbers={
        "unit_grams": Number(
            label="Grams in a damage unit",
            lowest=1,
            highest=10_000,
            why="At 10, four damage units kill half of all ordinary humans (LP50).",
        ),
        "initiative_factor": Number(
            label="Factor of initiative and Recon",
            lowest=1,
            highest=100,
            why="At 1, a unit with ordinary Dexterity and Luck never acts late.",
        ),
        "attack_factor": Number(label="Usual factor of an attack", lowest=1, highest=100),
        "clearing": Number(label="% of fear and confusion lost a round", lowest=0, highest=100),
    },
)

HAZARD_RULES = worgav_rules(
    slug="worgav-hazards",
    title="Worgav hazards",
    why="The handbook says which kinds of damage each layer does, but not how much of each.",
    rules=HazardRules,
    numbers={
        "semi_lethal_real": Number(
            label="Semi-lethal hazards: % of the damage that is real",
            lowest=0,
            highest=100,
            why="The rest is shock.",
        ),
        "lethal_fright": Number(
            label="Lethal hazards: % added as shock, and again as fear", lowest=0, highest=100
        ),
    },
)
