from campaign.world.sample.story import Story
from worgav.life.peculiarities.services import gain_peculiarity


def prepare(story: Story) -> None:
    for name, face in {"Vesna": 46, "Okoro": 6, "Lio": 22}.items():
        gain_peculiarity(story.gm, character=story[name], face=face, cause="The first host")
