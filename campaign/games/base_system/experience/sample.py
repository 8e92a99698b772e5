from campaign.games.base_system.experience.services import award, fill_sheet, spend
from campaign.world.sample.story import Story
from rules.base_system.experience import Consideration


def play(story: Story) -> None:
    fill_sheet(
        story.gm,
        threat=1,
        success=2,
        lines=[
            {"character": story["Mara"], "contribution": 2, "earmark": "Climbing", "earmarked": 1},
            {"character": story["Dov"], "role_play": 1, "entertainment": 2},
            {"character": story["Ilse"], "contribution": 1, "role_play": 1},
        ],
    )
    spend(story.gm, character=story["Ilse"], points=3, on="Herb lore")


def tonight(story: Story) -> None:
    award(
        story.gm,
        characters=story.keys("Dov"),
        consideration=Consideration.ENTERTAINMENT,
        reason="Auditing the auditor",
    )
