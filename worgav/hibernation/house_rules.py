from campaign.core.house_rules.rule_sets import Choice, Number
from rules.worgav.garrison import HibernationRules, Task
from rules.worgav.skills import COMBINATIONS, spelled
from worgav.champions.house_rules import worgav_rules

_WHY = {
    Task.CONCEAL: "Rolled when a search comes near.",
    Task.WATCH: "Rolled to identify an enemy. The default is Field Awareness.",
    Task.DEFEND: "Its factor is the enemy's strength. The default is Melee Strike.",
    Task.RETREAT: "Rolled to retreat unharmed. The default is Discipline & Formation Drill.",
    Task.REPAIR: "Rolled on an NPD8, as the book says.",
    Task.TEND: "Rolled only under orders to tend the wounded. The default is First Aid.",
}


def _checks() -> dict[str, Number | Choice]:
    checks: dict[str, Number | Choice] = {}
    for task, why in _WHY.items():
        name = task.title()
        checks[f"{task}_skill"] = Choice(
            label=f"{name}: abilities", options=COMBINATIONS, why=why, label_of=spelled
        )
        if task is not Task.DEFEND:
            checks[f"{task}_factor"] = Number(label=f"{name}: factor", lowest=1, highest=100)
    return checks


HIBERNATION_RULES = worgav_rules(
    slug="hibernation",
    title="Hibernation Mode",
    why=(
        "The handbook says what the AI does, but not what it rolls. Each roll is made by whoever "
        "in the domain is best at it."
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
            label="HYPE that a defence loses for each step of base damage", lowest=0, highest=25
        ),
    },
)
