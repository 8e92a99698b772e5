from campaign.games.base_system.vitals.services import fall, heal, set_pools
from campaign.world.sample.story import Story

POOLS = {"Mara": (24, 12), "Dov": (20, 10), "Ilse": (18, 10), "Captain Sorrel": (28, 14)}


def prepare(story: Story) -> None:
    for name, (stamina, critical) in POOLS.items():
        set_pools(story.gm, who=story[name], stamina=stamina, critical=critical)


def play(story: Story) -> None:
    fall(story.gm, who=story["Mara"], metres=11, faces=[10, 3])


def tonight(story: Story) -> None:
    heal(story.gm, who=story["Mara"], stamina=9, note="Ilse's comfrey, and a week ashore")
