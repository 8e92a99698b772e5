"""The GM's spreadsheet becomes cast, places, gifts, quests and Standing."""
