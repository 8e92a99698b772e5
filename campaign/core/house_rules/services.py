from collections.abc import Mapping
from typing import Any

from campaign.core.house_rules.models import HouseRules
from campaign.core.house_rules.rule_sets import RULE_SETS
from campaign.core.journal.actions import action
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import NotFound


@action("house_rules.set", "House rules")
def set_house_rules(
    work: UnitOfWork, *, slug: str, values: Mapping[str, Any], version: int | None = None
) -> None:
    """Change these numbers from now on. Past results are not recalculated."""
    rule_set = RULE_SETS[slug]
    if not work.campaign.plays(rule_set.game):
        raise NotFound()
    row = rule_set.row(work.campaign) or work.new(HouseRules, slug=slug)
    work.expect(row, version)
    before, defaults = rule_set.as_numbers(row), rule_set.as_numbers()
    for name, value in values.items():
        number = rule_set.numbers[name]
        number.check(value, name)
        if value != before[name]:
            work.explain(f"{number.label}: {number.shown(before[name])} → {number.shown(value)}")
    after = {**before, **values}
    row.values = {name: str(value) for name, value in after.items() if value != defaults[name]}
    work.save(row)
    work.say(f"Changed the house rules: {rule_set.title}")
