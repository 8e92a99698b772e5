from typing import Any

from campaign.world.sample.story import Story
from rules.standing.tiers import Tier
from standing.awards.modules.lists import EVENTS, MODULES, VALUES
from standing.awards.modules.services import fire_event

SCRIPT: dict[str, dict[str, dict[str, Any]]] = {
    "The tally stick is found": {"Eel Wives": {"points": 325}},
    "Brandt is exposed": {
        "Eel Wives": {"points": 3_250},
        "Salt Office": {"points": 1_625},
        "Night Barges": {"points": -1_625},
    },
    "The party takes his bribe": {"Quill": {"points": 3_250}, "Eel Wives": {"points": -650}},
    "The warehouse burns": {"Salt Office": {"tier": Tier.HATED}, "Quill": {"points": 6_500}},
}


def prepare(story: Story) -> None:
    module = story.add(
        MODULES,
        "The Fifth Sack",
        description="The Crown's salt comes up short, and the Eel Wives are being blamed.",
        gm_notes="It ends in one of the last three events.",
    )
    for name, values in SCRIPT.items():
        event = story.add(EVENTS, name, module=module)
        for target, worth in values.items():
            story.add(VALUES, event=event, target=story[target], **worth)


def play(story: Story) -> None:
    party = story.keys("Mara", "Dov", "Ilse")
    fire_event(story.gm, characters=party, event=story["The tally stick is found"])
