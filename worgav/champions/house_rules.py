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
        "The handbook has lost its table of outcomes and its classes of Contested Mode. What "
        "survives fixes only the plain hit: a snake at or under Faith."
    ),
    rules=ActionRules,
    numbers={
        "mighty": Number(
            label="Mighty (M) at Faith divided by",
            lowest=1,
            highest=1_000,
            why="One N shrinks a snake tenfold. Less makes M the commonest result.",
        ),
        "heavy": Number(
            label="Heavy (H) at Faith divided by",
            lowest=1,
            highest=1_000,
            why="A Heavy hit does twice the damage of a plain one.",
        ),
        "level_bonus": Number(
            label="BM for each skill level",
            lowest=0,
            highest=5,
            why="Levels are in no formula but one, so without this XP buys nothing.",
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
        "A factor, HYPE and a price are the GM's to name. At a table it is quickest to say "
        "them aloud and let the player type them, and the journal shows what they typed."
    ),
    rules=Trust,
    numbers={
        "own_terms": Switch(
            label="Players type the terms of their own rolls",
            why="If not, they roll what you call for, and you set an attack's terms.",
        ),
        "own_prices": Switch(
            label="Players type a price that no table has",
            why="If not, they buy only what has a price in your tables, and you buy the rest.",
        ),
    },
)
