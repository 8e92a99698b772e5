from typing import Any

from campaign.world.sample.story import Story
from worgav.life.guardians.lists import PROFESSIONS
from worgav.life.guardians.services import edit_guardian

FIELDS = ("alias", "origin", "mascot_name", "mascot_species", "mascot_sex", "service")
GUARDIANS = {
    "Vesna": ("The Tallyman", "The Shelf Orthodox", "Pim", "kestrel", "female", "military"),
    "Okoro": ("Old Tailwind", "The Lagos Orbitals", "Rivet", "ferret", "male", "military"),
    "Lio": ("Hush", "The Quiet Houses", "Static", "moth", "female", "civilian"),
}


def prepare(story: Story) -> None:
    scout = story.add(
        PROFESSIONS,
        "Scout Sniper",
        core="Sniper Shot, Basic Marksmanship, Field Awareness",
        supporting="First Aid, Weapon Knowledge, Survival",
        optional="Melee Strike",
    )
    pilot = story.add(
        PROFESSIONS,
        "Shuttle Pilot",
        core="Fighter Pilot, Vehicle Familiarization, Computer Operation",
        supporting="Field Repair, Space Suit",
        optional="First Aid",
    )
    trades = {"Vesna": scout, "Okoro": pilot}
    for name, row in GUARDIANS.items():
        values: Any = dict(zip(FIELDS, row, strict=True), profession=trades.get(name))
        values |= {"faction": "federation", "life_form": "humanoid"}
        edit_guardian(story.gm, character=story[name], values=values)
