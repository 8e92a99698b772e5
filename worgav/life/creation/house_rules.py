from dataclasses import dataclass

from campaign.core.house_rules.rule_sets import Number
from worgav.champions.house_rules import worgav_rules


@dataclass(frozen=True)
class CreationRules:
    own_characters: int = 1


CREATION_RULES = worgav_rules(
    slug="worgav-creation",
    title="Worgav creation",
    why="The handbook does not say how many Champions a player may roll up.",
    rules=CreationRules,
    numbers={
        "own_characters": Number(
            label="Most characters that a player may create",
            lowest=0,
            highest=7,
            why=(
                "With more than 1, a player can roll several and play the best. At 0, they can "
                "roll up only the characters that you give them."
            ),
        )
    },
)
