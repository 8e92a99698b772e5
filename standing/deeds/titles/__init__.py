"""Titles: honorable or shameful names that a character has been given."""
