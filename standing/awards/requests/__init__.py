"""Players' requests to give a gift or to hand in a quest."""
