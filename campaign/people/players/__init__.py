"""The page and the endpoints that give a player what they know."""
