"""Imports the cast, places, gifts, quests and Standing from a spreadsheet."""
