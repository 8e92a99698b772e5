"""The body that a Guardian lives in: its death, the mascot, clones, and the next host."""
