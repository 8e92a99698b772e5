from typing import Any

from campaign.world.sample.story import Story
from rules.standing.tiers import Tier
from standing.awards.favors.lists import FAVORS
from standing.awards.favors.models import Weight

WORTHS: list[tuple[str, str, Weight, dict[str, Any]]] = [
    ("Ferrymen", "Dredge a channel", Weight.FAVOR, {"points": 1_200}),
    ("Ferrymen", "Dodge the fare", Weight.LESSER, {"points": 400}),
    ("Ferrymen", "Kill a member", Weight.GREATER, {"tier": Tier.HATED}),
    ("Oda Marsh", "Speak of the wreck", Weight.LESSER, {"points": 900}),
    ("Night Barges", "Lose a patrol in the fog", Weight.FAVOR, {"points": 2_000}),
    ("Night Barges", "Kill a member", Weight.LESSER, {"points": 0}),
    ("Night Barges", "Inform on a landing", Weight.GREATER, {"points": 12_000}),
]


def prepare(story: Story) -> None:
    for target, name, kind, worth in WORTHS:
        story.add(FAVORS, name, target=story[target], kind=kind, **worth)
