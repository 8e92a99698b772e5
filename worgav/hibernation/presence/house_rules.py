from dataclasses import dataclass

from campaign.core.house_rules.rule_sets import Number
from worgav.champions.house_rules import worgav_rules


@dataclass(frozen=True)
class PresenceRules:
    idle_minutes: int = 30


PRESENCE_RULES = worgav_rules(
    slug="worgav-presence",
    title="Being away",
    why=(
        "The handbook's AI takes over when a player logs off, but most just close the page. "
        "The time between ticks is set on the Hibernation page."
    ),
    rules=PresenceRules,
    numbers={
        "idle_minutes": Number(
            label="Idle minutes before a player is away",
            lowest=5,
            highest=7 * 24 * 60,
            why="Nobody counts as idle while a game session is open.",
        )
    },
)
