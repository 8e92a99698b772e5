from campaign.world.sample.story import Story
from worgav.domains.sample import KESTREL, RELAY
from worgav.domains.supply.lists import DIRECTIVES, HUBS
from worgav.domains.supply.services import allocate

HUB = "Halcyon Station"


def prepare(story: Story) -> None:
    ours = story.keys(KESTREL, RELAY)
    hub = story.add(HUBS, HUB, authorized=ours, description="In high orbit, and always short.")
    stock = {"life_support": 40, "combat_gear": 12, "mission_supplies": 25}
    allocate(story.gm, hub=hub, source=None, escorts=1, briefings=3, intelligence=2, **stock)
    text = "Fire on no Confederate craft unless it fires first. The talks are not over."
    story.add(DIRECTIVES, "Hold fire", text=text, to=ours, issued=True)
    story.add(DIRECTIVES, "Quit the moon", text="The talks are over. Leave nothing.", to=ours)
