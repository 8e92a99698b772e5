"""Fetching only what has changed: from the journal for a GM, from the projection for a player."""
