"""A story as the API gives it to a player."""

from typing import TypedDict

from standing.tracking.stories import Story

LINES_AT_ONCE = 200


class StoryLine(TypedDict):
    date: str
    # False where they only began or stopped tracking it, or its score.
    changed: bool
    # A tier, or a type of Reputation. Null where they did not know it.
    before: str | None
    after: str | None
    # A score or a rating. Null where they were not told it.
    before_score: int | None
    after_score: int | None
    reason: str


class KnownStory(TypedDict):
    name: str
    lines: list[StoryLine]
    has_earlier: bool


def as_json(story: Story) -> KnownStory:
    lines = [
        StoryLine(
            date=line.date,
            changed=bool(line.notice_id),
            before=line.before or None,
            after=line.after or None,
            before_score=line.before_score,
            after_score=line.after_score,
            reason=line.reason,
        )
        for line in story.lines
    ]
    return {"name": story.name, "lines": lines, "has_earlier": story.has_earlier}
