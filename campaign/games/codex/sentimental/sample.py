from campaign.games.codex.sentimental.lists import ITEMS
from campaign.games.codex.sentimental.services import accrue
from campaign.world.sample.story import Story
from rules.codex.sentimental import Line


def play(story: Story) -> None:
    hook = story.add(ITEMS, "Her father's boat hook", character=story["Mara"])
    accrue(story.gm, item=hook, line=Line.CLASS, amount=3)
    accrue(story.gm, item=hook, line=Line.PATH)
