from campaign.world.sample.story import Story
from rules.worgav.schools import School
from worgav.champions.queries import skills_of
from worgav.life.growth.services import apply_to_school, raise_skill


def play(story: Story) -> None:
    aid = skills_of([story.campaign.id_of(story["Vesna"])]).get(name="First Aid")
    raise_skill(story.gm, character=story["Vesna"], skill=aid.key)
    apply_to_school(
        story.gm,
        character=story["Lio"],
        school=School.PSYCHIC,
        skill="Dream Walking",
        abilities="CLP",
        tape="3",
    )
