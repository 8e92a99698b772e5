from typing import Any

from campaign.world.cast.lists import AFFILIATIONS, CHARACTERS, INDIVIDUALS
from campaign.world.sample.story import Story
from rules.worgav.abilities import Ability
from worgav.champions.lists import NPCS
from worgav.champions.services import add_skill, enter_champion

PARTY = {
    "Vesna": "A Marine sniper whose Guardian has been counting rifles since they were spears.",
    "Okoro": "Keeps the outpost's one shuttle flying, mostly by talking to it.",
    "Lio": "Nineteen, out of the Psychic school, and hears the relay when it is switched off.",
}
NPC = {"Warden Thale": "The Confederacy's eyes on this moon. Has outlived four hosts."}
# C, D, E, I, L and P; then the banked XP.
SHEETS = {
    "Vesna": ((4, 7, 6, 8, 7, 5), 860),
    "Okoro": ((6, 8, 7, 6, 4, 4), 130),
    "Lio": ((5, 3, 4, 6, 6, 10), 85),
    "Warden Thale": ((8, 6, 7, 9, 5, 11), 0),
}
# The level of each. A skill that is not the book's gives its abilities too.
SKILLS: dict[str, list[tuple[str, int, str]]] = {
    "Vesna": [
        ("Sniper Shot", 2, ""),
        ("Basic Marksmanship", 3, ""),
        ("Field Awareness", 1, ""),
        ("First Aid", 1, ""),
        ("Weapon Knowledge", 1, ""),
    ],
    "Okoro": [
        ("Fighter Pilot", 1, ""),
        ("Vehicle Familiarization", 2, ""),
        ("Computer Operation", 1, ""),
        ("Field Repair", 2, "DEI"),
    ],
    "Lio": [("Far Hearing", 2, "ILP"), ("Street Skills", 1, ""), ("Computer Operation", 1, "")],
    "Warden Thale": [("Melee Strike", 4, ""), ("Field Awareness", 3, "")],
}


def prepare(story: Story) -> None:
    for listing, people in ((CHARACTERS, PARTY), (NPCS, NPC)):
        for name, description in people.items():
            story.add(listing, name, description=description)
    federation = story.add(AFFILIATIONS, "Earth Federation", description="Signs the pay slips.")
    story.add(AFFILIATIONS, "Confederacy", description="Says that the moon was theirs first.")
    story.add(INDIVIDUALS, "Commander Adeyemi", affiliation=federation)

    for name, (scores, xp) in SHEETS.items():
        sheet: dict[str, Any] = dict(zip(Ability, scores, strict=True))
        enter_champion(story.gm, character=story[name], xp=xp, **sheet)
        for skill, level, abilities in SKILLS[name]:
            add_skill(story.gm, character=story[name], name=skill, level=level, abilities=abilities)
