"""The page and the calls that give a player what they know."""
