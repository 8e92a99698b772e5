"""The story's acts, and the game sessions in which they are played."""
