"""Who knows what. The GM reveals things, and each character has a copy of just those."""
