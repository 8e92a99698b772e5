from campaign.world.sample.story import Story
from campaign.world.scene.services import set_scene


def prepare(story: Story) -> None:
    story.edit("Night Barges", detection_range="A lantern's reach")


def tonight(story: Story) -> None:
    cast = story.keys("Oda Marsh", "Abbess Yun", "Quill", "Captain Sorrel")
    set_scene(story.gm, location=story["Heron Landing"], cast=cast)
