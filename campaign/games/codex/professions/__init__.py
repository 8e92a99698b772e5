"""Professions: the characters and Individuals who have them, and their introductions."""
