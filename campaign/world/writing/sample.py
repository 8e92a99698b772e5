from campaign.world.pages.lists import PAGES
from campaign.world.sample.story import Story
from campaign.world.writing.services import write_text

TOLLS = """Every boat that ties up at [[Heron Landing]] pays before it unloads.

## What it costs

| Cargo | Toll |
| --- | ---: |
| Salt, for each barrel | {} pence |
| Eels, for each basket | 1 penny |

> [!read-aloud]
> A board hangs by the steps. Its prices have been painted over many times."""


def prepare(story: Story) -> None:
    page = story.add(PAGES, "The river tolls", description=TOLLS.format(2))
    write_text(story.gm, subject=page, text=TOLLS.format(5))
