from campaign.games.base_system.poisons.lists import POISONS
from campaign.games.base_system.poisons.services import poison_someone
from campaign.world.sample.story import Story

# The book's own examples are lost. These are the Salt Road's.
LIBRARY = {
    "Fen adder venom": {
        "application": "injection",
        "onset": "minutes",
        "effect": "stamina_damage",
        "damage": "1d4",
        "recurrence": "degrading_cyclic",
        "resisted_effect": "stamina_damage",
        "resisted_damage": "1",
        "symptoms": "The bite burns, and your heart races.",
    },
    "Grey salt": {
        "form": "solid",
        "application": "ingestion",
        "onset": "days",
        "effect": "minor_disability",
        "disability": "trembling hands",
        "hours": "2d12",
        "recurrence": "cyclic",
        "symptoms": "Everything tastes of metal.",
        "gm_notes": "Brandt keeps it in the sample jar, and is generous with supper.",
    },
    "Stillwater": {
        "application": "contact",
        "onset": "quick",
        "effect": "paralysis",
        "description": "Eel slime, boiled down. The Night Barges paint their rails with it.",
    },
}


def prepare(story: Story) -> None:
    for name, terms in LIBRARY.items():
        story.add(POISONS, name, **terms)


def tonight(story: Story) -> None:
    poison_someone(story.gm, who=story["Dov"], poison=story["Grey salt"], faces=[3])
