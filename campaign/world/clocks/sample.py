from campaign.world.clocks.lists import CLOCKS
from campaign.world.clocks.services import set_consequence, tick
from campaign.world.knowledge.lists import SECRETS
from campaign.world.knowledge.services import reveal
from campaign.world.sample.story import Story


def tonight(story: Story) -> None:
    party = story.keys("Mara", "Dov", "Ilse")
    flood = story.add(CLOCKS, "The spring flood", segments=8, filled=3, every_days=30)
    reveal(story.gm, subject=flood, characters=party)
    audit = story.add(CLOCKS, "The Crown's audit", segments=6, subject=story["Salt Office"])
    tick(story.gm, clock=audit, by=2)

    barges = story["Night Barges"]
    run = story.add(CLOCKS, "The moonless run", segments=4, filled=3, subject=barges)
    cargo = story.add(SECRETS, subject=barges, text="They carry crossbows under the salt.")
    set_consequence(story.gm, clock=run, secret=cargo)
