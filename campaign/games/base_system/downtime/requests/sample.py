from campaign.games.base_system.downtime.requests.services import DOWNTIME
from campaign.world.requests.services import make_request
from campaign.world.sample.story import Story


def tonight(story: Story) -> None:
    make_request(story.gm, character=story["Ilse"], kind=DOWNTIME, text="Learn to read the tides.")
