from campaign.world.dice.lists import RANDOM_TABLES
from campaign.world.dice.services import roll_dice, roll_table
from campaign.world.sample.story import Story

ON_THE_WATER = """\
1-2 Fog, and a bell that seems to move
3-4 [[Tam Underhill]], aground and too proud to call out
5 A sack of unstamped salt, still dry
6 [[Quill|A smiling stranger]] offers a tow
"""


def prepare(story: Story) -> None:
    story.add(RANDOM_TABLES, "On the water", rows=ON_THE_WATER)


def tonight(story: Story) -> None:
    roll_table(story.gm, random_table=story["On the water"], faces=[3])
    roll_dice(story.gm, dice="2d6+1 the tide", secret=False, faces=[5, 3])
