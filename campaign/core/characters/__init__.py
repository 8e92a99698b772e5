"""Player characters, and the NPCs that have a character sheet."""
