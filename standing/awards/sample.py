from typing import Any

from campaign.world.calendar.queries import today
from campaign.world.sample.story import Story
from rules.standing.tiers import Tier
from rules.years import Season
from standing.awards.lists import FAVORS, GIFTS, QUESTS
from standing.awards.models import Weight
from standing.awards.services import complete_quest, give_gift

WORTHS: list[tuple[str, str, Weight, dict[str, Any]]] = [
    ("Ferrymen", "Dredge a channel", Weight.FAVOR, {"points": 1_200}),
    ("Ferrymen", "Dodge the fare", Weight.LESSER, {"points": 400}),
    ("Ferrymen", "Kill a member", Weight.GREATER, {"tier": Tier.HATED}),
    ("Oda Marsh", "Speak of the wreck", Weight.LESSER, {"points": 900}),
    ("Night Barges", "Lose a patrol in the fog", Weight.FAVOR, {"points": 2_000}),
    ("Night Barges", "Kill a member", Weight.LESSER, {"points": 0}),
    ("Night Barges", "Inform on a landing", Weight.GREATER, {"points": 12_000}),
]
GIFT_LISTS = {
    "Oda Marsh": {"River pearls": 650, "Pipe tobacco": 200},
    "Abbess Yun": {"A brass abacus": 1_625},
    "Grandmother Pike": {"Honeycomb": 500, "Dry socks": 900},
}


def prepare(story: Story) -> None:
    for target, name, kind, worth in WORTHS:
        story.add(FAVORS, name, target=story[target], kind=kind, **worth)
    for target, gifts in GIFT_LISTS.items():
        for name, points in gifts.items():
            story.add(GIFTS, name, target=story[target], points=points)
    story.add(
        QUESTS,
        "Raise the Heron's bell",
        target=story["Oda Marsh"],
        points=6_500,
        rewards="Her own chart of the delta.",
        description="It lies in four fathoms off the Long Bar, and she hears it at night.",
        gm_notes="The hull beside it was holed from the inside.",
    )
    story.add(
        QUESTS,
        "Cut ice for the fever ward",
        target=story["Temple of Reeds"],
        points=3_250,
        season=Season.WINTER,
    )


def play(story: Story) -> None:
    for gift in ("Honeycomb", "A silk fan", "Honeycomb"):
        give_gift(story.gm, characters=[story["Dov"]], target=story["Grandmother Pike"], gift=gift)
    herbs = story.add(
        QUESTS,
        "Gather marsh herbs",
        target=story["Grandmother Pike"],
        points=1_625,
        season=today(story.campaign).season,
        rewards="A jar of her fever salve.",
        description="Feverfew, bogbean and sweet flag, picked before the dew is off.",
    )
    complete_quest(story.gm, characters=[story["Ilse"]], quest=herbs)
