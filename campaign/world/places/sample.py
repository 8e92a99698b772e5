from campaign.world.places.lists import CULTURES, LOCATIONS
from campaign.world.sample.story import Story

PLACES = {
    "Heron Landing": "Forty stilts, one bell, and the only dry bench in the delta.",
    "Upper Fen": "Reeds to the horizon. The paths move when nobody is looking.",
    "Weighhouse": "Crown granite, sinking an inch a year.",
    "Blackwater Cut": "A channel that is on no chart, and busy every moonless night.",
}
# Each has its description, and its areas.
PEOPLES = {
    "Delta Folk": ("They count in tides, and never thank the river.", ["Heron Landing"]),
    "Uplanders": ("They write everything down, and complain of the damp.", []),
}


def prepare(story: Story) -> None:
    for name, description in PLACES.items():
        story.add(LOCATIONS, name, description=description)
    for name, (description, areas) in PEOPLES.items():
        story.add(CULTURES, name, description=description, areas=story.keys(*areas))
