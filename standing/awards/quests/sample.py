from campaign.world.calendar.queries import today
from campaign.world.sample.story import Story
from rules.calendar import Season
from standing.awards.quests.lists import QUESTS
from standing.awards.quests.services import complete_quest


def prepare(story: Story) -> None:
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
