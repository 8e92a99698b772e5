"""Turn order for a fight in any game."""
