from campaign.world.sample.story import Story
from worgav.domains.tablet.services import jack_in, record_resonance


def play(story: Story) -> None:
    jack_in(story.gm, character=story["Vesna"], spawn=7, foci=[1, 17])
    jack_in(story.gm, character=story["Lio"], spawn=13, foci=[22, 34])
    for who, node, change in (("Vesna", 1, 2), ("Vesna", 26, -1), ("Lio", 34, 3)):
        record_resonance(story.gm, character=story[who], node=node, change=change)
