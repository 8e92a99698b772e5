"""Quests: each done once, or for a gathering quest once a month in its season."""
