"""Neglect: the GM lowers a Standing that has gone unused for a long time."""
