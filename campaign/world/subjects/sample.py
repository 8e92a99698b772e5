"""The mystery that runs under the Salt Road. Each character has found a different part of it."""

from campaign.world.cast.lists import INDIVIDUALS
from campaign.world.knowledge.lists import SECRETS
from campaign.world.knowledge.services import reveal
from campaign.world.pages.lists import PAGES
from campaign.world.places.lists import LOCATIONS
from campaign.world.sample.story import Story

WRECK = """\
Six years ago the ferry *Patient Heron* left [[Heron Landing]] on a clear night, and never reached \
the far bank. [[Edric Vane]] had the pole, and he had never once run aground.

## What the delta says

The [[Ferrymen]] blame the flood tables, and the [[Temple of Reeds]] blames the pilot. The \
[[Salt Office]] closed its inquiry in an afternoon.

| Aboard | Found |
|---|---|
| Forty sacks of salt | None |
| Three passengers | Two, on the bar |
| The pilot | Only his hat |

> [!quote] A skipping rhyme
> Heron, heron, why so low? Salt above and salt below.
"""
WRECK_NOTES = """\
The [[Night Barges]] sank her for [[Assessor Brandt]]. Her cargo would have shown that his books \
were short.

## Clues

- [x] [[Oda Marsh]] saw the hulls
- [x] The inquiry was signed too early
- [ ] The Lantern Man knows the channel too well
"""
LANTERN_MAN = """\
A stooped man with a burned face, who tends the channel lights beyond the [[Upper Fen]]. He rows \
at night, takes no pay, and will not come within sight of [[Heron Landing]].
"""
LEDGER = """\
A page torn from a ledger of the [[Weighhouse]]:

> Forty sacks, lost to weather. Paid to [[Quill|a friend on the water]], twelve crowns.
"""


def prepare(story: Story) -> None:
    delta = story.add(
        LOCATIONS, "The Delta", description="Nine rivers, and no dry road to the sea."
    )
    for place in ("Heron Landing", "Upper Fen"):
        story.edit(place, parent=delta)
    story.add(
        INDIVIDUALS,
        "Edric Vane",
        known_as="The Lantern Man",
        description=LANTERN_MAN,
        gm_notes="[[Mara]]’s father. He keeps away because [[Quill]] believes that he drowned.",
        location=story["Upper Fen"],
        tags=["witness", "wreck"],
        fields=[{"label": "Age", "value": "58"}, {"label": "Voice", "value": "A dry whisper"}],
    )
    wreck = story.add(
        PAGES, "The wreck of the Heron", description=WRECK, gm_notes=WRECK_NOTES, tags=["wreck"]
    )
    story.add(PAGES, "The torn page", description=LEDGER, parent=wreck, tags=["handout", "wreck"])


def play(story: Story) -> None:
    def show(thing: str, *characters: str) -> None:
        reveal(story.gm, subject=thing, characters=story.keys(*characters))

    def secret(subject: str, text: str) -> str:
        return story.add(SECRETS, subject=story[subject], text=text)

    for name in ("The wreck of the Heron", "Heron Landing", "Ferrymen"):
        show(story[name], "Mara", "Dov", "Ilse")
    show(story["Edric Vane"], "Ilse")
    show(story["The torn page"], "Dov")
    early = "The [[Salt Office]] signed its report the day *before* she sank."
    show(secret("The wreck of the Heron", early), "Dov")
    show(secret("Edric Vane", "Those are the burns of lamp oil, about six years old."), "Ilse")
    secret("Edric Vane", "He was the pilot in [[The wreck of the Heron|the wreck]].")
