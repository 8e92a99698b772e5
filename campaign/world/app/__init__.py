"""The player's app: its four tabs, what is new on each, and its place on a phone's home screen."""
