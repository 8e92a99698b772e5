"""A rule set describes a frozen dataclass of numbers from `rules`, so that a GM can edit them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from campaign.core.campaigns.lookups import rows_of
from campaign.core.campaigns.models import Campaign, Game
from campaign.core.house_rules.models import CHECKS, HouseRules
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.core.rows.caching import request_cached


@dataclass(frozen=True, kw_only=True)
class Number:
    """A numeric field of the dataclass. A `Fraction` is entered with up to two decimals."""

    label: str
    lowest: int
    highest: int
    why: str = ""

    def check(self, value: Any, name: str) -> None:
        if not self.lowest <= value <= self.highest:
            raise Invalid(f"Enter a number from {self.lowest:,} to {self.highest:,}.", name)

    def shown(self, value: Any) -> str:
        return f"{value:,}"


@dataclass(frozen=True, kw_only=True)
class Switch(Number):
    """A yes or a no, which the API gives as 1 or 0."""

    lowest: int = 0
    highest: int = 1

    def shown(self, value: Any) -> str:
        return "Yes" if value else "No"


@dataclass(frozen=True, kw_only=True)
class Choice:
    """A field of the dataclass that holds one of a few words."""

    label: str
    options: Sequence[str]
    why: str = ""
    label_of: Callable[[str], str] = str

    def check(self, value: Any, name: str) -> None:
        if value not in self.options:
            raise Invalid(f"Choose one of {', '.join(self.options)}.", name)

    def shown(self, value: Any) -> str:
        return self.label_of(value)


@dataclass(frozen=True, kw_only=True)
class RuleSet[Rules]:
    slug: str
    title: str
    # Where the defaults come from: the book, or our own choice where the book is silent.
    why: str
    from_book: bool
    game: Game
    rules: Callable[..., Rules]
    numbers: Mapping[str, Number | Choice]

    def of(self, campaign: Campaign) -> Rules:
        return self.value(self.row(campaign))

    def read(self, work: UnitOfWork) -> Rules:
        """`of`, for a service. It also records that the action depends on these numbers."""
        row = self.row(work.campaign)
        work.read([row] if row else [])
        return self.value(row)

    def row(self, campaign: Campaign) -> HouseRules | None:
        return next((row for row in _changed(campaign) if row.slug == self.slug), None)

    def value(self, row: HouseRules | None) -> Rules:
        changed = row.values if row else {}
        usual = self.rules()
        return self.rules(**{n: type(getattr(usual, n))(text) for n, text in changed.items()})

    def check(self, row: HouseRules) -> None:
        if row.values.keys() - self.numbers.keys():
            raise Invalid("There is no such house rule.")
        for name, text in row.values.items():
            # Exponents are refused, because `Fraction("1e999999999")` would take far too long.
            written = r"-?\d{1,20}" if self.is_whole(name) else r"-?\d{1,20}(\.\d{1,20})?"
            if isinstance(self.numbers[name], Number) and not re.fullmatch(written, text):
                raise Invalid("Enter a number.", name)
        values = self.as_numbers(row)
        for name in row.values:
            self.numbers[name].check(values[name], name)

    def is_whole(self, name: str) -> bool:
        return isinstance(getattr(self.rules(), name), int)

    def as_numbers(self, row: HouseRules | None = None) -> dict[str, Any]:
        """The values as people write them. With no row, the defaults."""
        rules = self.value(row)
        return {name: _written(getattr(rules, name)) for name in self.numbers}


@request_cached
def _changed(campaign: Campaign) -> list[HouseRules]:
    return rows_of(campaign, HouseRules)


RULE_SETS: dict[str, RuleSet[Any]] = {}


def register[Rules](rule_set: RuleSet[Rules]) -> RuleSet[Rules]:
    RULE_SETS[rule_set.slug] = rule_set
    CHECKS[rule_set.slug] = rule_set.check
    return rule_set


def _written(value: int | str | Fraction) -> int | str | Decimal:
    return Decimal(value.numerator) / value.denominator if isinstance(value, Fraction) else value


def rule_sets_of(campaign: Campaign) -> list[RuleSet[Any]]:
    return [rule_set for rule_set in RULE_SETS.values() if campaign.plays(rule_set.game)]
