from dataclasses import dataclass

from campaign.core.campaigns.models import Game
from campaign.core.house_rules.rule_sets import Number, RuleSet, register


@dataclass(frozen=True)
class PresenceRules:
    idle_minutes: int = 30


PRESENCE_RULES = register(
    RuleSet(
        slug="worgav-presence",
        title="Being away",
        why=(
            "The handbook's AI takes over when a player logs off, but most just close the page. "
            "The time between ticks is set on the Hibernation page."
        ),
        from_book=False,
        game=Game.WORGAV,
        rules=PresenceRules,
        numbers={
            "idle_minutes": Number(
                label="Idle minutes before a player is away",
                lowest=5,
                highest=7 * 24 * 60,
                why="Idleness never counts while a game session is open.",
            )
        },
    )
)
