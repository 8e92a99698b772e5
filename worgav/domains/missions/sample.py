from campaign.world.sample.story import Story
from worgav.domains.missions.rewards import pay_reward
from worgav.domains.missions.services import Move, advance_mission, assign_mission
from worgav.domains.sample import KESTREL
from worgav.domains.supply.sample import HUB
from worgav.domains.supply.services import draw


def play(story: Story) -> None:
    gm, domain = story.gm, story[KESTREL]
    survey = assign_mission(
        gm,
        domain=domain,
        name="Map the far ridge",
        kind="Explorer",
        briefing="Find a way over the ridge that the rover can take.",
        reward_credits=300,
    )
    for step in (Move.SET_OUT, Move.ACCOMPLISHED):
        advance_mission(gm, domain=domain, mission=survey.result["id"], step=step)
    pay_reward(gm, domain=domain, mission=survey.result["id"])
    assign_mission(
        gm,
        domain=domain,
        name="The silent beacon",
        briefing="A beacon nine days out has stopped answering. Go and see why.",
        hub=story[HUB],
        reward_credits=2_000,
        reward_xp=50,
        sealed_orders="The beacon is ours, and so is whoever silenced it. Bring them back alive.",
    )
    draw(gm, domain=domain, hub=story[HUB], life_support=18, mission_supplies=6)
