from typing import Any

from campaign.world.sample.story import Story
from rules.standing.tiers import Level
from rules.standing.witness import Conduct, Scenario, Severity, TimeOfDay
from standing.deeds.consequences import add_consequence
from standing.deeds.lists import DEED_GROUPS
from standing.deeds.models import Course
from standing.deeds.services import name_witnesses, record_deed


def prepare(story: Story) -> None:
    story.add(DEED_GROUPS, "Fraud", deed_types="Forgery\nFalse weights")


def play(story: Story) -> None:
    after_hours = {"scenario": Scenario.SPARSE, "time": TimeOfDay.TWILIGHT}
    _deed(story, "Dov", "Forgery", "Weighhouse", 64, "Twelve sacks, stamped", **after_hours)
    _deed(story, "Dov", "False weights", "Weighhouse", 30, "A thumb on the scale", **after_hours)
    seen = _deed(story, "Dov", "Forgery", "Weighhouse", 12, "Twenty more sacks", **after_hours)
    name_witnesses(story.gm, deed=seen, witnesses=story.keys("Captain Sorrel"))
    add_consequence(
        story.gm,
        deed=seen,
        step=Course.BLACKMAIL,
        tell=story.keys("Dov"),
        message="Somebody else can count sacks, and wants ten crowns by the new moon.",
    )
    add_consequence(
        story.gm,
        deed=seen,
        step=Course.INFORM,
        targets=story.keys("Salt Office"),
        level=Level.DECEPTIVE,
        note="He did not pay",
    )
    add_consequence(
        story.gm, deed=seen, step=Course.TITLE, title="Wet-Seal", tell=story.keys("Dov")
    )


def tonight(story: Story) -> None:
    seen = _deed(
        story,
        "Mara",
        "Sabotage",
        "Blackwater Cut",
        9,
        "Moved the channel markers",
        scenario=Scenario.DESOLATE_DAY,
        time=TimeOfDay.NIGHT,
        severity=Severity.MODERATE,
        actions=[Conduct.EVIDENCE],
        creatures=2,
    )
    name_witnesses(story.gm, deed=seen, witnesses=story.keys("Grandmother Pike"))


def _deed(
    story: Story, who: str, deed_type: str, where: str, roll: int, note: str, **how: Any
) -> str:
    what = {"deed_type": deed_type, "roll": roll, "note": note, **how}
    entry = record_deed(story.gm, character=story[who], location=story[where], **what)
    key: str = entry.result["id"]
    return key
