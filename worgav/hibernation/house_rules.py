from campaign.core.house_rules.rule_sets import Choice, Number
from rules.worgav.garrison import HibernationRules, Task
from rules.worgav.skills import COMBINATIONS
from worgav.champions.house_rules import worgav_rules

_WHY = {
    Task.CONCEAL: "Rolled when a search comes near.",
    Task.WATCH: "To identify an enemy. LP is Field Awareness.",
    Task.DEFEND: "Rolled at the enemy's strength. DEP is Melee Strike.",
    Task.RETREAT: "To fall back unharmed. CP is Discipline & Formation Drill.",
    Task.REPAIR: "Rolled on an NPD8, as the book says.",
    Task.TEND: "Only under orders to tend the wounded. EI is First Aid.",
}


def _checks() -> dict[str, Number | Choice]:
    checks: dict[str, Number | Choice] = {}
    for task, why in _WHY.items():
        name = task.title()
        checks[f"{task}_skill"] = Choice(label=f"{name}: skill", options=COMBINATIONS, why=why)
        if task is not Task.DEFEND:
            checks[f"{task}_factor"] = Number(label=f"{name}: factor", lowest=1, highest=100)
    return checks


HIBERNATION_RULES = worgav_rules(
    slug="hibernation",
    title="Hibernation Mode",
    why=(
        "The handbook says what the AI does, but gives it no rolls. A skill is named by its "
        "abilities, and the best hand in the domain rolls it."
    ),
    rules=HibernationRules,
    numbers={
        **_checks(),
        "effort": Number(
            label="HYPE shared among the general orders",
            lowest=0,
            highest=50,
            why="One order gets all of it, and two get half each.",
        ),
        "breach": Number(
            label="HYPE off a defence for each step of damage to the base", lowest=0, highest=25
        ),
    },
)
