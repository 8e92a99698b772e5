from campaign.core.house_rules.rule_sets import RULE_SETS, Choice
from campaign.core.house_rules.services import set_house_rules
from tests.promises.moves import move


@move(set_house_rules)
def change_a_number(pick):
    rule_set = pick.one(*RULE_SETS.values())
    name = pick.one(*rule_set.numbers)
    number = rule_set.numbers[name]
    if isinstance(number, Choice):
        value = pick.one(*number.options)
    else:
        value = pick.number(number.lowest, min(number.highest, number.lowest + 9_000))
    return {"slug": rule_set.slug, "values": {name: value}}
