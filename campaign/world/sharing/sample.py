from campaign.world.knowledge.lists import SECRETS
from campaign.world.knowledge.services import reveal
from campaign.world.sample.story import Story
from campaign.world.sharing.services import tell


def play(story: Story) -> None:
    boat = story.add(SECRETS, subject=story["Oda Marsh"], text="She keeps a boat under the quay.")
    reveal(story.gm, subject=boat, characters=story.keys("Dov"))
    tell(story.gm, character=story["Dov"], subject=boat)
