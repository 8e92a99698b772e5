"""Events on the calendar, and the timeline."""
