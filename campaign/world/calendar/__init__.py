"""The in-game date and time, and the campaign's months and seasons."""
