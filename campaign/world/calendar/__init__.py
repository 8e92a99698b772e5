"""The game's date, which only the GM moves, and the months that give it its name."""
