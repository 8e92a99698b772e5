"""What the world has come to call a character, to their shame or their credit."""
