from campaign.world.sample.story import Story
from worgav.life.credits.services import adjust_credits

SAVINGS = {"Vesna": 5_400, "Okoro": 6_900, "Lio": 1_300}


def prepare(story: Story) -> None:
    for name, amount in SAVINGS.items():
        adjust_credits(story.gm, character=story[name], amount=amount, reason="Savings")


def play(story: Story) -> None:
    adjust_credits(story.gm, character=story["Vesna"], amount=750, reason="Bounty on the drone")
