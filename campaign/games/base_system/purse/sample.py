from campaign.core.house_rules.services import set_house_rules
from campaign.games.base_system.purse.house_rules import MINT
from campaign.games.base_system.purse.services import pay, receive
from campaign.world.sample.story import Story


def prepare(story: Story) -> None:
    set_house_rules(story.gm, slug=MINT.slug, values={"metal": "silver"})


def play(story: Story) -> None:
    party = story.keys("Mara", "Dov", "Ilse")
    receive(story.gm, characters=party, coins=20, bars=1, reason="Salvage on the night ferry")
    pay(story.gm, character=story["Dov"], coins=45, reason="A better coat")
