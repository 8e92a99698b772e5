"""Plans for coming game sessions, scene by scene."""
