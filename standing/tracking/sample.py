from campaign.world.sample.story import Story
from standing.tracking.models import Knowledge
from standing.tracking.services import set_tracking

KNOWN = [
    (["Mara"], "Ferrymen", Knowledge.SCORE),
    (["Dov", "Ilse"], "Ferrymen", Knowledge.TIER),
    (["Mara", "Dov"], "Night Barges", Knowledge.TIER),
    (["Mara"], "Eel Wives", Knowledge.SCORE),
    (["Dov"], "Salt Office", Knowledge.SCORE),
    (["Ilse"], "Temple of Reeds", Knowledge.SCORE),
    (["Ilse"], "Grandmother Pike", Knowledge.TIER),
]


def prepare(story: Story) -> None:
    for who, target, level in KNOWN:
        set_tracking(story.gm, characters=story.keys(*who), target=story[target], level=level)
