from campaign.world.knowledge.lists import SECRETS
from campaign.world.knowledge.services import reveal
from campaign.world.sample.story import Story


def play(story: Story) -> None:
    oda = story["Oda Marsh"]
    wreck = story.add(SECRETS, subject=oda, text="She saw black hulls leave the wreck.")
    story.add(SECRETS, subject=oda, text="The [[Salt Office]] pays her to forget it.")
    reveal(story.gm, subject=oda, characters=story.keys("Mara", "Dov"))
    reveal(story.gm, subject=wreck, characters=story.keys("Mara"))
