"""The page and calls that show waiting and failed jobs."""
