from campaign.games.codex.sheets.lists import (
    BRANCHES,
    CHARACTER_SHEETS,
    CLASSES,
    INDIVIDUAL_SHEETS,
    PATHS,
)
from campaign.world.sample.story import Story


def prepare(story: Story) -> None:
    story.add(
        CHARACTER_SHEETS,
        character=story["Mara"],
        character_class=story.add(CLASSES, "Warrior", damage_type="Piercing"),
        path=story.add(PATHS, "Tidewarden", damage_type="Cold"),
        branch=story.add(BRANCHES, "Undertow", damage_type="Crushing"),
        strength=4,
        agility=3,
        acuity=2,
        prots=55,
        can_take=40,
        abilities=story.keys("Fend Off"),
        readied=story.keys("Boat hook"),
        stowed=story.keys("Sling"),
    )
    story.add(
        CHARACTER_SHEETS,
        character=story["Dov"],
        character_class=story.add(CLASSES, "Brawler"),
        strength=5,
        agility=2,
        acuity=3,
        prots=45,
        can_take=45,
        readied=story.keys("Brass scales"),
    )
    story.add(
        INDIVIDUAL_SHEETS,
        individual=story["Quill"],
        strength=2,
        agility=5,
        prots=60,
        can_take=30,
        abilities=story.keys("Sleeve Trick"),
        readied=story.keys("Gutting knife"),
    )
