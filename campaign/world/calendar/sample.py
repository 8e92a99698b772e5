from campaign.world.calendar.services import advance, reshape
from campaign.world.calendar.shapes import plain_month
from campaign.world.sample.story import Story
from rules.calendar import PLAIN_MONTHS


def prepare(story: Story) -> None:
    months = list(map(plain_month, PLAIN_MONTHS))
    months[0]["festivals"] = [{"name": "Lantern Night", "days": 1, "in_week": False}]
    reshape(
        story.gm,
        months=months,
        seasons={"spring": "Floodtide", "autumn": "Saltfall"},
        weekdays=["Ebbday", "Netday", "Saltday", "Tollday", "Marketday", "Restday"],
        moons=[{"name": "The Pale Ferry", "cycle": 29.5, "age": 1}],
    )


def play(story: Story) -> None:
    advance(story.gm, days=4)


def tonight(story: Story) -> None:
    advance(story.gm, days=9)
