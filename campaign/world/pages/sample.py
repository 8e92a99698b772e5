from campaign.world.pages.lists import TEMPLATES
from campaign.world.sample.story import Story


def prepare(story: Story) -> None:
    story.add(TEMPLATES, "Suspect", labels="Motive, Alibi", gm_notes="## What they are hiding")
