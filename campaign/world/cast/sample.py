from campaign.world.cast.lists import AFFILIATIONS, CHARACTERS, INDIVIDUALS
from campaign.world.sample.story import Story

# Each name has its description, and its GM notes.
PARTY = {
    "Mara": (
        "A river pilot's daughter who can read a sandbar by its smell.",
        "Her father went down with the *Patient Heron*. She believes that it was an accident.",
    ),
    "Dov": (
        "Once a customs clerk, now anything that pays.",
        "Still has his seal of office, and it still works.",
    ),
    "Ilse": ("A hedge physician, walking the road to settle a vow.", ""),
}
RACES = {"Mara": "Human", "Dov": "Human", "Ilse": "Fenborn"}
FACTIONS = {
    "Ferrymen": (
        "Nothing crosses the delta without their poles, or their price.",
        "Two seasons behind on what they owe the Temple.",
    ),
    "Night Barges": (
        "Black hulls, muffled oars, and salt that never saw a tax stamp.",
        "They sank the *Patient Heron*, on the Office's orders.",
    ),
    "Temple of Reeds": (
        "Keepers of the flood tables. They lend money as a form of prayer.",
        "The tables have been wrong for three years, and only the abbess knows.",
    ),
    "Salt Office": (
        "The Crown's weighers and sealers, a long way from the Crown.",
        "One sack in five leaves by the back door.",
    ),
    "Eel Wives": ("They sell the catch, and trade in everything that they overhear.", ""),
}
# These have their Affiliation first.
PEOPLE = {
    "Oda Marsh": ("Ferrymen", "Senior pilot. Speaks mostly to the water.", "Saw the wreck."),
    "Tam Underhill": ("Ferrymen", "The youngest to hold a pole, and proud of it.", ""),
    "Abbess Yun": ("Temple of Reeds", "Forgives everything but arithmetic.", ""),
    "Quill": ("Night Barges", "Smiles a good deal for someone with so many knives.", ""),
    "Assessor Brandt": ("Salt Office", "Weighs his own breakfast.", "Takes the fifth sack."),
    "Grandmother Pike": ("", "Lives on stilts in the Upper Fen, and is owed by everyone.", ""),
    "Captain Sorrel": ("", "A caravan guard between caravans.", "Hired to watch Dov."),
}
# Friends, then Rivals.
TIES = {
    "Ferrymen": (["Temple of Reeds", "Eel Wives"], ["Night Barges"]),
    "Night Barges": (["Captain Sorrel"], ["Ferrymen", "Salt Office"]),
    "Temple of Reeds": (["Ferrymen", "Grandmother Pike"], []),
    "Salt Office": ([], ["Night Barges", "Eel Wives"]),
    "Oda Marsh": (["Abbess Yun"], ["Quill"]),
    "Grandmother Pike": (["Eel Wives"], ["Assessor Brandt"]),
}
HOMES = {
    "Mara": {"culture": "Delta Folk"},
    "Dov": {"culture": "Uplanders"},
    "Ferrymen": {"culture": "Delta Folk", "location": "Heron Landing"},
    "Night Barges": {"location": "Blackwater Cut"},
    "Salt Office": {"culture": "Uplanders", "location": "Weighhouse"},
    "Oda Marsh": {"location": "Heron Landing"},
    "Tam Underhill": {"location": "Heron Landing"},
    "Quill": {"location": "Blackwater Cut"},
    "Assessor Brandt": {"location": "Weighhouse"},
    "Grandmother Pike": {"location": "Upper Fen"},
}


def prepare(story: Story) -> None:
    for listing, rows in ((CHARACTERS, PARTY), (AFFILIATIONS, FACTIONS)):
        for name, (description, notes) in rows.items():
            story.add(listing, name, description=description, gm_notes=notes)
    for name, (faction, description, notes) in PEOPLE.items():
        affiliation = story[faction] if faction else None
        story.add(
            INDIVIDUALS, name, affiliation=affiliation, description=description, gm_notes=notes
        )
    for name, (friends, rivals) in TIES.items():
        story.edit(name, friends=story.keys(*friends), rivals=story.keys(*rivals))
    for name, home in HOMES.items():
        story.edit(name, **{field: story[value] for field, value in home.items()})
    for name, race in RACES.items():
        story.edit(name, race=race)
