from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from campaign.core.campaigns.models import Game
from campaign.core.house_rules.rule_sets import Number, RuleSet, Switch, register
from rules.worgav.faith import ActionRules, Condition


def worgav_rules[Rules](*, rules: Callable[..., Rules], **declared: Any) -> RuleSet[Rules]:
    """Register a `RuleSet`. Each of Worgav's fills a gap in the handbook."""
    return register(RuleSet(rules=rules, game=Game.WORGAV, from_book=False, **declared))


ACTION_RULES = worgav_rules(
    slug="worgav-actions",
    title="Worgav actions",
    why=(
        "The handbook has lost its table of outcomes and its classes of Contested Mode. It only "
        "says that a roll succeeds if its score (the snake) is at most the target (Faith)."
    ),
    rules=ActionRules,
    numbers={
        "mighty": Number(
            label="A roll is Mighty up to Faith divided by",
            lowest=1,
            highest=1_000,
            why="Rolling one N divides the score by 10. A smaller number makes Mighty very common.",
        ),
        "heavy": Number(
            label="A roll is Heavy up to Faith divided by",
            lowest=1,
            highest=1_000,
            why="A Heavy hit does twice the damage of a plain one.",
        ),
        "level_bonus": Number(
            label="Battle Metric (BM) added for each skill level",
            lowest=0,
            highest=5,
            why="The book adds levels to only one roll, so at 0 they are nearly worthless.",
        ),
        **{
            f"class_{condition}": Number(
                label=f"Contested Mode, class {condition.label}: % of BM",
                lowest=1,
                highest=1_000,
                why="A is the best class and X the worst." if condition is Condition.A else "",
            )
            for condition in Condition
        },
    },
)


@dataclass(frozen=True)
class Trust:
    own_terms: int = 1
    own_prices: int = 1


TRUST = worgav_rules(
    slug="worgav-trust",
    title="What Worgav players may type",
    why=(
        "The GM decides each roll's factor and HYPE, and each price. It is quickest to say them "
        "aloud and let the player type them. The journal shows what they typed."
    ),
    rules=Trust,
    numbers={
        "own_terms": Switch(
            label="Players type the factor and HYPE of their own rolls",
            why="If not, they roll only what you call for, and you set each attack's factor.",
        ),
        "own_prices": Switch(
            label="Players type a price that no table has",
            why="If not, they can buy only what your tables price. You buy the rest for them.",
        ),
    },
)
