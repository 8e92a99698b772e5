from campaign.world.calendar.services import advance, reshape
from campaign.world.sample.story import Story
from rules.calendar import PLAIN_MONTHS


def prepare(story: Story) -> None:
    reshape(
        story.gm,
        months=[{"name": m.name, "days": m.days, "season": m.season} for m in PLAIN_MONTHS],
        seasons={"spring": "Floodtide", "autumn": "Saltfall"},
    )


def play(story: Story) -> None:
    advance(story.gm, days=4)


def tonight(story: Story) -> None:
    advance(story.gm, days=9)
