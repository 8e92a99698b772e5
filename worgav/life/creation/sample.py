from typing import Any

from campaign.world.sample.story import Story
from rules.worgav.creation import Faction, LifeForm
from rules.worgav.hosts import Body
from rules.worgav.schools import School
from worgav.life.creation.models import Stage
from worgav.life.creation.services import begin_creation, take_step

# The new arrival has left Young School, and has a term at High School to roll.
SO_FAR: list[tuple[Stage, dict[str, Any]]] = [
    (Stage.GUARDIAN, {"alias": "Second Lantern"}),
    (
        Stage.FACTION,
        {
            "faction": Faction.FEDERATION,
            "origin": "The Shelf Orthodox",
            "life_form": LifeForm.CYBORG,
        },
    ),
    (Stage.MASCOT, {"mascot_name": "Biscuit", "mascot_species": "goat", "mascot_sex": "male"}),
    (Stage.AGE, {"faces": "7 P 6 8 4"}),
    (Stage.ABILITIES, {"faces": "4 5  9 9  N 6 7  5 5  3 7  6 P 8"}),
    (Stage.POOL, {"points": {"dexterity": 1}}),
    (Stage.HOST, {"body": Body.COMBAT_MALE}),
    (Stage.TRAINING, {"school": School.MARINES}),
    (Stage.TERM, {"school": School.YOUNG_SCHOOL, "tape": "6"}),
    (Stage.SKILL, {"skill": "Latin", "abilities": "CI"}),
    (Stage.SKILL, {"skill": "Swimming", "abilities": "DE"}),
]


def play(story: Story) -> None:
    recruit = begin_creation(story.gm, name="Ansel").result["id"]
    for stage, answers in SO_FAR:
        take_step(story.gm, character=recruit, stage=stage, **answers)
