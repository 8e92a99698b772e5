"""The endpoints that give a player what they know, and the stream that says when to ask again."""
