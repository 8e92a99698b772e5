from campaign.games.base_system.downtime.lists import CHART
from campaign.games.base_system.downtime.services import set_ambition
from campaign.world.sample.story import Story
from rules.base_system.downtime import Ambition

# Race, ambition, skill and years.
LIVES = {
    "Oda Marsh": ("Human", Ambition.MODERATE, "Piloting", 31),
    "Tam Underhill": ("Human", Ambition.HIGH, "Piloting", 2),
    "Grandmother Pike": ("Fenborn", Ambition.LOW, "Eel lore", 90),
}


def prepare(story: Story) -> None:
    story.add(CHART, "Fenborn", low=3, moderate=6, high=12)
    for name, (race, ambition, skill, years) in LIVES.items():
        who = story.keys(name)
        set_ambition(
            story.gm, individuals=who, ambition=ambition, race=race, skill=skill, years=years
        )
