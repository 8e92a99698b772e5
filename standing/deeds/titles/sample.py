from campaign.world.sample.story import Story
from standing.deeds.titles.lists import TITLES


def prepare(story: Story) -> None:
    story.add(TITLES, "Ward of the Reeds", character=story["Ilse"], known=True)
