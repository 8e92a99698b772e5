from campaign.games.codex.sentimental.lists import ITEMS
from campaign.games.codex.sentimental.services import accrue
from campaign.world.sample.story import Story
from rules.codex.sentimental import LineKind


def play(story: Story) -> None:
    hook = story.add(ITEMS, "Her father's boat hook", character=story["Mara"])
    accrue(story.gm, item=hook, line=LineKind.CLASS, amount=3)
    accrue(story.gm, item=hook, line=LineKind.PATH)
