from campaign.world.cast.lists import INDIVIDUALS
from campaign.world.sample.story import Story
from rules.standing.membership import MemberActs
from rules.standing.tiers import Level
from standing.awards.services import change_standing
from standing.tracking.models import Knowledge
from standing.tracking.services import set_tracking

WICK = "Wick the Lamplighter"


def prepare(story: Story) -> None:
    story.add(
        INDIVIDUALS,
        WICK,
        description="Lights the channel markers, and whistles while he does it.",
        gm_notes="Leaves the third lamp dark when a barge is due.",
        location=story["Heron Landing"],
        affiliation=story["Night Barges"],
        secret_membership=True,
    )
    story.edit(
        "Salt Office",
        member_acts=MemberActs.WRONGDOINGS,
        member_terms="A kindness to an officer is a bribe, and the Office has never heard of it.",
        social_reactions="Below Neutral, every sack is weighed twice.",
    )
    set_tracking(story.gm, characters=story.keys("Ilse"), target=story[WICK], level=Knowledge.TIER)


def tonight(story: Story) -> None:
    change_standing(
        story.gm,
        characters=story.keys("Ilse"),
        target=story[WICK],
        level=Level.GENEROUS,
        note="Dressed a rope burn, and did not ask how he came by it",
    )
