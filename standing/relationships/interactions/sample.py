from campaign.world.sample.story import Story
from standing.relationships.interactions.lists import INTERACTIONS


def prepare(story: Story) -> None:
    ferrymen, temple = story.keys("Ferrymen", "Temple of Reeds")
    story.add(INTERACTIONS, "A night crossing", offered_by=ferrymen, requires="Two silver, no lamp")
    story.add(INTERACTIONS, "A pilot's licence", offered_by=ferrymen, level=5, rank="Poleman")
    story.add(INTERACTIONS, "The flood tables", offered_by=temple, level=3, requires="Dry hands")
