"""A player writes their own character's description, and sets its portrait."""
