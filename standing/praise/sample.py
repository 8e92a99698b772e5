from campaign.world.sample.story import Story
from rules.standing.praise import Cause, State
from standing.praise.models import Told
from standing.praise.services import suppress_state, tell_state

# What each one's Praise does, and their Blowback.
EFFECTS = {
    "Ferrymen": ("A seat on the next boat, ahead of the queue.", "Double fare, paid in advance."),
    "Temple of Reeds": (
        "A bed in the pilgrims' loft, and a look at the flood tables.",
        "Loans are called in.",
    ),
    "Eel Wives": (
        "One piece of true gossip a day.",
        "Whatever you do is all over the market by noon.",
    ),
    "Night Barges": ("No questions about your cargo.", "Your mooring line keeps coming loose."),
    "Salt Office": ("Your sacks are weighed first.", "Every sack is opened."),
    "Abbess Yun": ("An audience, without the wait.", "She checks your sums."),
    "Quill": ("He tells you which night to stay indoors.", "He asks where you are sleeping."),
    "Grandmother Pike": (
        "Soup, and a cure for what ails you.",
        "The fen paths lead you in circles.",
    ),
}


def prepare(story: Story) -> None:
    for name, (praise, blowback) in EFFECTS.items():
        story.edit(name, praise_effect=praise, blowback_effect=blowback)


def tonight(story: Story) -> None:
    for name, told in (("Temple of Reeds", Told.EFFECT), ("Eel Wives", Told.STATE)):
        tell_state(
            story.gm,
            characters=story.keys("Mara"),
            holder=story[name],
            kind=State.PRAISE,
            told=told,
        )
    # Pike owes the Temple nothing, and says so.
    suppress_state(
        story.gm,
        character=story["Ilse"],
        holder=story["Grandmother Pike"],
        kind=State.PRAISE,
        source=story["Temple of Reeds"],
        cause=Cause.THRESHOLD,
    )
