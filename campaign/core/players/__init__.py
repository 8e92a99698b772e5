"""The one exit for player data: the projection, and the pages and calls that show it."""
