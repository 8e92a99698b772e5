from campaign.core.characters.queries import the_party
from campaign.world.knowledge.services import reveal
from campaign.world.sample.story import Story
from standing.awards.lists import QUESTS
from standing.awards.models import Status
from standing.quests.lists import OBJECTIVES
from standing.quests.services import set_status


def tonight(story: Story) -> None:
    quest = story.add(
        QUESTS,
        "Find the missing ferry",
        target=story["Ferrymen"],
        points=3_250,
        reputation=1,
        xp=2,
        coins=40,
        rewards="Free passage for a year.",
        rewards_shown=True,
        description="The dawn ferry left with a load of salt, and never reached the far bank.",
        gm_notes="Its pilot was paid to run it aground.",
    )
    story.add(OBJECTIVES, quest=quest, text="Ask who saw it leave", done=True)
    story.add(OBJECTIVES, quest=quest, text="Search the reed beds")
    story.add(OBJECTIVES, quest=quest, text="Learn who paid the pilot", hidden=True)
    story.add(OBJECTIVES, quest=quest, text="Bring the crew home")
    set_status(story.gm, quest=quest, status=Status.UNDER_WAY)
    reveal(story.gm, subject=quest, characters=[each.key for each in the_party(story.campaign)])
