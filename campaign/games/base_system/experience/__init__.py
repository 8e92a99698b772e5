"""Experience Points: awarded in play and at the end of a game session, and spent."""
