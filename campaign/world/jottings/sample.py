from campaign.world.jottings.services import jot
from campaign.world.sample.story import Story


def tonight(story: Story) -> None:
    jot(story.gm, text="Mara promised [[Oda Marsh]] a new mast before the rains.")
    jot(story.gm, text="[[Quill]] flinched when the sack was mentioned. Nobody noticed.")
