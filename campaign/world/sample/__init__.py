"""The sample campaigns. Each feature adds its own chapter."""
