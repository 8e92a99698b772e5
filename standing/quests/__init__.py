"""Quests as plots, for any game: a status, objectives, and rewards that are given in one entry."""
