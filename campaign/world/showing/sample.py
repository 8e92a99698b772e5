from campaign.world.maps.queries import maps_of
from campaign.world.sample.story import Story
from campaign.world.showing.services import show_now


def tonight(story: Story) -> None:
    show_now(story.gm, subject=maps_of(story.campaign).get(caption="The delta").key)
