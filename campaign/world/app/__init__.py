"""The four tabs of a player's app."""
