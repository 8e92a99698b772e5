"""The page and endpoints that show waiting and failed jobs."""
