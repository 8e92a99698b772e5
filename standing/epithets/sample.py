from campaign.world.sample.story import Story
from rules.base_system.renown_points import Witnesses
from standing.epithets.services import apply_points, award_points


def play(story: Story) -> None:
    award_points(story.gm, characters=story.keys("Mara"), points=4, reason="The fleet in the fog")
    apply_points(story.gm, character=story["Mara"], epithet="the Fog Pilot")
    award_points(
        story.gm,
        characters=story.keys("Ilse"),
        points=2,
        witnesses=Witnesses.INDIRECT,
        reason="Grandmother Pike, up and about again",
        epithet="Feverbane",
    )
    award_points(
        story.gm,
        characters=story.keys("Mara", "Dov"),
        points=3,
        reason="The night ferry, refloated",
    )
