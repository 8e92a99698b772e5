from campaign.world.sample.story import Story
from standing.awards.gifts.lists import GIFTS
from standing.awards.gifts.services import give_gift

LISTS = {
    "Oda Marsh": {"River pearls": 650, "Pipe tobacco": 200},
    "Abbess Yun": {"A brass abacus": 1_625},
    "Grandmother Pike": {"Honeycomb": 500, "Dry socks": 900},
}


def prepare(story: Story) -> None:
    for target, gifts in LISTS.items():
        for name, points in gifts.items():
            story.add(GIFTS, name, target=story[target], points=points)


def play(story: Story) -> None:
    for gift in ("Honeycomb", "A silk fan", "Honeycomb"):
        give_gift(story.gm, characters=[story["Dov"]], target=story["Grandmother Pike"], gift=gift)
