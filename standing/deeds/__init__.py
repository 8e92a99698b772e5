"""Secret deeds: who saw them, and what the GM lets come of it."""
