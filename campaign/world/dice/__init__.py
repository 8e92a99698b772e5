"""Dice and random tables, for any game."""
