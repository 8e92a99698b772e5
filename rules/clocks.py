"""Progress clocks: a circle of segments that fill as something draws near."""

FEWEST_SEGMENTS = 2
MOST_SEGMENTS = 24


def ticked(filled: int, segments: int, by: int) -> int:
    """It stops at empty and at full."""
    return max(0, min(segments, filled + by))


def ticks_due(every_days: int, since: int, before: int, after: int) -> int:
    """How often it ticks between two days, if it has counted from the day `since`."""
    return (after - since) // every_days - (before - since) // every_days


def days_to_next_tick(every_days: int, since: int, today: int) -> int:
    return every_days - (today - since) % every_days
