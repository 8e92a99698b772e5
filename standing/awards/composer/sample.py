from campaign.world.sample.story import Story
from rules.standing.tiers import Level, Tier
from standing.awards.services import change_standing
from standing.changes.services import override_standing
from standing.records.services import pin_target

PARTY = ("Mara", "Dov", "Ilse")

DEEDS = [
    (PARTY, "Ferrymen", Level.GENEROUS, "Hauled the night ferry off the bar"),
    (["Mara"], "Oda Marsh", Level.LIFESAVING, "Went in after Tam, in flood water"),
    (PARTY, "Eel Wives", Level.CONSIDERABLE, "Paid for the nets without haggling"),
    (["Dov"], "Salt Office", Level.SPITEFUL, "Corrected the Assessor's sums, in public"),
    (["Ilse"], "Temple of Reeds", Level.INVALUABLE, "Sat up with the fever ward"),
    (["Mara"], "Quill", Level.LIFESAVING, "Fished him out of the Cut, not knowing whose he was"),
    (["Mara"], "Night Barges", Level.MALICIOUS, "Cut a barge loose from its mooring"),
    (["Dov"], "Quill", Level.INVALUABLE, "Stamped twelve sacks and asked nothing"),
    (["Mara"], "Ferrymen", Level.INVALUABLE, "Charted the new channel"),
    (["Ilse"], "Grandmother Pike", Level.LIFESAVING, "Knew which mushroom it had been"),
    (["Mara"], "Tam Underhill", Level.DECEPTIVE, "Said that the channel was his find"),
    (["Dov"], "Ferrymen", Level.SPITEFUL, "Was seen drinking with Quill"),
    (["Mara"], "Ferrymen", Level.LIFESAVING, "Brought the whole fleet in through the fog"),
    (["Ilse"], "Abbess Yun", Level.LIFESAVING, "Found the error in the flood tables"),
    (["Dov"], "Captain Sorrel", Level.NEGLIGENT, "Left her with the bill"),
]

# What the players were told of some of those, by the GM's note.
REASONS = {
    "Hauled the night ferry off the bar": "The night ferry made port because of you",
    "Paid for the nets without haggling": "You paid a fair price, and they noticed",
    "Corrected the Assessor's sums, in public": "The clerks are still laughing, and he knows why",
    "Sat up with the fever ward": "Nobody in the fever ward woke alone",
    "Cut a barge loose from its mooring": "Somebody saw whose knife it was",
    "Charted the new channel": "Every pilot now carries a copy of your chart",
    "Was seen drinking with Quill": "They do not care for the company that you keep",
    "Brought the whole fleet in through the fog": "Eleven boats went out, and eleven came home",
}


def prepare(story: Story) -> None:
    for name in ("Ferrymen", "Night Barges", "Temple of Reeds"):
        pin_target(story.gm, target=story[name])
    override_standing(
        story.gm,
        character=story["Ilse"],
        target=story["Temple of Reeds"],
        tier=Tier.RESPECTED,
        score=90_000,
        reason="She was raised in its orphanage",
    )


def play(story: Story) -> None:
    for who, target, level, note in DEEDS:
        change_standing(
            story.gm,
            characters=story.keys(*who),
            target=story[target],
            level=level,
            note=note,
            reason=REASONS.get(note, ""),
        )


def tonight(story: Story) -> None:
    change_standing(
        story.gm,
        characters=story.keys(*PARTY),
        target=story["Salt Office"],
        level=Level.CONSIDERABLE,
        also=[{"target": story["Night Barges"], "level": Level.NEGLIGENT}],
        note="Handed in a sack that fell off a barge",
        reason="Word of the sack has gone round the quay",
    )
