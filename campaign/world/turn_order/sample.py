from campaign.world.sample.story import Story
from campaign.world.turn_order.lists import FIGHTS
from campaign.world.turn_order.services import add_combatants


def prepare(story: Story) -> None:
    notes = "They want Dov's seal, and run once Quill is hurt."
    fight = story.add(FIGHTS, "Ambush at the Cut", gm_notes=notes)
    crew = "bargeman × 3, 9 hp, +1"
    add_combatants(story.gm, fight=fight, party=True, subjects=story.keys("Quill"), lines=crew)
    add_combatants(story.gm, fight=fight, lines="archer in the reeds, 6 hp, +3", hidden=True)
